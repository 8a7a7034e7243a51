"""What Microsoft's hand-written SDK sent to the real service, sent again by chains.

Each story is written once, as a coroutine; with a sync client nothing in it waits.
"""

import asyncio
import inspect
import json

import httpx2
import pytest

from tests.sdk import SHARED, Script, needs_shared

pytestmark = needs_shared
SUBSCRIPTION = "00000000-0000-0000-0000-000000000000"
ROOT = "$AZ_BATCHAI_MOUNT_ROOT/azurefileshare"


async def done(value):
    return await value if inspect.isawaitable(value) else value


def subnet(group, network):
    return (
        f"/subscriptions/{SUBSCRIPTION}/resourceGroups/{group}/providers"
        f"/Microsoft.Network/virtualNetworks/{network}/subnets/MySubnet"
    )


async def new_workspace(client, group, name):
    workspaces = client.resource_groups(group).workspaces
    return await done(
        workspaces.define(name).with_location("westus2").with_tags({}).create()
    )


async def create_job(client):
    workspace = await new_workspace(client, "rgd5c66439", "ws41862882")
    experiment = await done(workspace.experiments.define("exp68282d").create())
    cluster = await done(
        workspace.clusters.define("cluster53067173")
        .with_vm_size("Standard_D1_v2")
        .with_user_name("tirekicker")
        .with_password("MGMT_PLACEHOLDER")
        .define_auto_scale()
        .with_minimum_node_count(1)
        .with_maximum_node_count(1)
        .attach()
        .create()
    )
    job = await done(
        experiment.jobs.define("myJob")
        .with_cluster(cluster)
        .with_node_count(1)
        .with_std_out_err_path_prefix(ROOT)
        .define_cognitive_toolkit()
        .with_python_script_file_path("$AZ_BATCHAI_INPUT_SAMPLE/ConvNet_MNIST.py")
        .with_command_line_args("$AZ_BATCHAI_INPUT_SAMPLE $AZ_BATCHAI_OUTPUT_MODEL")
        .attach()
        .define_input_directory()
        .with_id("SAMPLE")
        .with_path(f"{ROOT}/mnistcntksample")
        .attach()
        .define_output_directory()
        .with_id("MODEL")
        .with_path_prefix(f"{ROOT}/model")
        .attach()
        .define_output_directory()
        .with_id("OUTPUT")
        .with_path_prefix(f"{ROOT}/output")
        .with_path_suffix("suffix")
        .attach()
        .with_container_image("microsoft/cntk:2.1-gpu-python3.5-cuda8.0-cudnn6.0")
        .create()
    )
    # The service calls it `myjob`; the resource keeps the key it was opened with.
    assert await done(job.refresh()) is job
    assert (job.name, job.tool_type, job.cluster.id) == ("myjob", "cntk", cluster.id)
    assert job.parent is experiment and experiment.parent is workspace


async def create_update_cluster(client):
    workspace = await new_workspace(client, "rg05991241", "wsec259045")
    cluster = await done(
        workspace.clusters.define("cluster99796928")
        .with_vm_size("Standard_D1_v2")
        .with_user_name("tirekicker")
        .with_password("MGMT_PLACEHOLDER")
        .with_vm_priority("lowpriority")
        .define_auto_scale()
        .with_minimum_node_count(1)
        .with_maximum_node_count(1)
        .attach()
        .define_virtual_machine_image()
        .with_publisher("microsoft-ads")
        .with_offer("linux-data-science-vm-ubuntu")
        .with_sku("linuxdsvmubuntu")
        .attach()
        .define_setup_task()
        .with_command_line("echo Hello World!")
        .with_std_out_err_path_prefix("./outputpath")
        .attach()
        .define_azure_file_share()
        .with_account_name("sa55b31645a0")
        .with_azure_file_url("dummy_uri")
        .with_account_key("dummy_key")
        .with_relative_mount_path("azurefileshare")
        .attach()
        .define_azure_blob_file_system()
        .with_account_name("sa55b31645a0")
        .with_container_name("mycontainer")
        .with_account_key("dummy_key")
        .with_relative_mount_path("myblobsystem")
        .attach()
        .define_app_insights()
        .with_component("appinsightsId")
        .with_instrumentation_key("appInsightsKey")
        .attach()
        .with_subnet(subnet("rg05991241", "vnet90153"))
        .create()
    )
    assert cluster.allocation_state == "resizing"
    await done(
        cluster.update()
        .define_auto_scale()
        .with_minimum_node_count(1)
        .with_maximum_node_count(2)
        .with_initial_node_count(2)
        .attach()
        .apply()
    )
    assert cluster.scale_settings.auto_scale.maximum_node_count == 2


async def create_file_server(client):
    workspace = await new_workspace(client, "rg20c63426", "ws7ae19019")
    server = await done(
        workspace.file_servers.define("fsad498830a6")
        .with_vm_size("Standard_D1_v2")
        .with_user_name("tirekicker")
        .define_data_disks()
        .with_disk_size_in_gb(10)
        .with_disk_count(2)
        .with_storage_account_type("Standard_LRS")
        .with_caching_type("readwrite")
        .attach()
        .with_password("MGMT_PLACEHOLDER")
        .with_subnet(subnet("rg20c63426", "vnet99484"))
        .create()
    )
    assert server.mount_settings.mount_point == "/data"


async def list_usages(client):
    usages = await done(client.locations("westeurope").usages.list().to_list())
    assert (usages[0].name.value, usages[0].limit) == ("Total Cluster vCPUs", 100)


@pytest.mark.parametrize("flavour", ["client", "async_client"])
@pytest.mark.parametrize(
    "story", [create_job, create_update_cluster, create_file_server, list_usages]
)
def test_recording_replays_exactly(configured, story, flavour):
    path = (
        SHARED / "data/batchai/recordings" / f"{story.__name__.replace('_', '-')}.json"
    )
    exchanges = json.loads(path.read_bytes())
    script = Script(
        *(
            httpx2.Response(e["status"], headers=e["headers"], json=e["response"])
            for e in exchanges
        )
    )
    client = getattr(script, flavour)(
        configured, subscription_id=SUBSCRIPTION, azure_auth="t", base_url=None
    )

    asyncio.run(story(client))

    sent = [(r.method, str(r.url)) for r in script.requests]
    origin = "https://management.azure.com"
    assert sent == [
        (e["method"], origin + e["url"].removeprefix(origin)) for e in exchanges
    ]
    assert script.bodies == [e["body"] for e in exchanges]
    assert {r.headers["authorization"] for r in script.requests} == {"Bearer t"}
