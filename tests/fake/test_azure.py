"""Batch AI: ids, subscriptions and long-running operations."""

import pytest

from tests.fake.helpers import cluster_in, python, with_fake, workspace_in
from tests.sdk import ROOT
from tests.sdkdocs.helpers import blocks


@pytest.fixture
def service(azure):
    return azure.testing.FakeService(page_size=1)


def test_the_story(azure, service):
    client = service.client(subscription_id="s")
    workspace = workspace_in(client)
    cluster = cluster_in(workspace).create()
    experiment = workspace.experiments.define("mnist").create()
    job = (
        experiment.jobs.define("run")
        .with_cluster(cluster)
        .with_node_count(2)
        .with_std_out_err_path_prefix("out")
        .create()
    )
    assert cluster.id == (
        "/subscriptions/s/resourceGroups/ml/providers/Microsoft.BatchAI"
        "/workspaces/research/clusters/gpu"
    )
    assert (cluster.name, cluster.type) == (
        "gpu",
        "Microsoft.BatchAI/workspaces/clusters",
    )
    assert cluster.user_account_settings.to_dict() == {"adminUserName": "ops"}
    assert (job.cluster.id, job.provisioning_state) == (cluster.id, "succeeded")
    workspace.update().with_tag("a", "b").apply()
    assert (workspace.refresh().tags, workspace.location) == ({"a": "b"}, "westus2")
    assert [each.id for each in experiment.jobs.list()] == [job.id]
    workspace.delete()
    workspace_in(client)
    for gone in job, experiment, cluster:
        with pytest.raises(azure.NotFoundError) as caught:
            gone.get()
        assert caught.value.code == "NotFound"


def test_a_subscription_lists_its_own_workspaces_in_any_letter_case(service):
    client = service.client()
    workspace_in(client, "a", "one"), workspace_in(client, "b", "two")
    workspace_in(service.client(subscription_id="other"), "a", "three")
    assert [each.refresh().name for each in client.workspaces.list()] == ["one", "two"]
    assert [each.name for each in client.resource_groups("A").workspaces.list()] == [
        "one"
    ]
    assert client.resource_groups("B").workspaces("TWO").get().name == "two"


def test_a_missing_parent_is_not_found_unless_seeded(azure, service):
    workspace = service.client().resource_groups("ml").workspaces("w")
    with pytest.raises(azure.NotFoundError, match="workspaces/w was not found"):
        cluster_in(workspace).create()
    service.seed(workspace, {"location": "eastus"})
    assert cluster_in(workspace).create().parent.get().location == "eastus"


def test_an_operation_runs_for_so_many_requests(azure):
    workspace = workspace_in(azure.testing.FakeService(polls=4).client())
    poller = cluster_in(workspace).begin_create()
    assert workspace.clusters("gpu").get().provisioning_state == "creating"
    statuses = [poller.poll().status for _ in range(3)]
    assert statuses == ["InProgress", "InProgress", "Succeeded"]
    cluster = poller.result()
    assert cluster.provisioning_state == "succeeded"
    deleting = cluster.begin_delete()
    assert cluster.get().provisioning_state == "deleting"
    deleting.result()
    assert list(workspace.clusters.list()) == []


def test_an_operation_can_end_as_failed(azure, service):
    workspace = workspace_in(service.client())
    service.fail_polling("Clusters_Create")
    with pytest.raises(azure.OperationFailedError):
        cluster_in(workspace).create()
    assert workspace.clusters("gpu").get().provisioning_state == "failed"
    service.fail_polling()
    with pytest.raises(azure.OperationFailedError):
        workspace.delete()
    assert cluster_in(workspace).create().provisioning_state == "succeeded"


@pytest.fixture(scope="module")
def batchai(tmp_path_factory):
    config = ROOT / "specs/batchai.fluentgen.yaml"
    return with_fake(tmp_path_factory.mktemp("own"), None, config, package="batchai")


def test_the_demo(batchai):
    output, errors = python(batchai, ROOT / "examples/batchai_demo.py").communicate()
    assert errors == ""
    assert "gpu grows to 8 nodes" in output and "research is gone" in output
    assert "> PUT workspaces/research: 202, polled 2 times\n" in output


def test_the_guide_runs(batchai):
    code = "".join(blocks((ROOT / "docs/fake.md").read_text("utf-8")))
    assert "fail_polling" in code
    assert python(batchai, "-c", code).communicate() == ("", "")
