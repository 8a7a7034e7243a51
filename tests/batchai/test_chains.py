import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.sdk import Script

WORKSPACE = (
    "/subscriptions/s/resourceGroups/ml/providers/Microsoft.BatchAI/workspaces/research"
)
CHILDREN = {
    "define_caffe": ("CaffeImpl", "CaffeSettings"),
    "define_horovod": ("HorovodImpl", "HorovodSettings"),
    "define_output_directory": ("OutputDirectorySettingsImpl", "OutputDirectory"),
    "define_custom_mpi": ("CustomMpiImpl", "CustomMpiSettings"),
    "define_cognitive_toolkit": ("CognitiveToolkitImpl", "CNTKsettings"),
    "define_container_image_settings": (
        "ContainerImageSettingsImpl",
        "ImageSourceRegistry",
    ),
    "define_custom_toolkit": ("CustomToolkitImpl", "CustomToolkitSettings"),
    "define_chainer": ("ChainerImpl", "ChainerSettings"),
    "define_tensor_flow": ("TensorFlowImpl", "TensorFlowSettings"),
    "define_py_torch": ("PyTorchImpl", "PyTorchSettings"),
}
PROGRAM = """
from {package} import Client

def story(client: Client) -> list[str | None]:
    workspace = client.resource_groups("ml").workspaces.define("research").with_location("westus2").create()
    cluster = (
        workspace.clusters.define("gpu")
        .with_vm_size("Standard_NC6")
        .define_user_account_settings().with_admin_user_name("ops").with_admin_user_password("pw").attach()
        .create()
    )
    experiment = workspace.experiments.define("mnist").create()
    job = (
        experiment.jobs.define("run-1")
        .with_cluster(cluster)
        .with_node_count(2)
        .with_std_out_err_path_prefix("out")
        .define_py_torch_settings().with_python_script_file_path("train.py").attach()
        .create()
    )
    assert job.parent is experiment
    assert job.tool_type == "pytorch"
    return [file.name for file in job.list_output_files(outputdirectoryid="stdouterr")]
"""


def jobs(sdk, script):
    client = script.client(sdk, subscription_id="s")
    return client.resource_groups("ml").workspaces("research").experiments("e").jobs


def test_the_headline_program_runs_with_no_configuration(plain):
    script = Script(
        {"id": WORKSPACE},
        {"id": f"{WORKSPACE}/clusters/gpu"},
        {"name": "mnist"},
        {"properties": {"toolType": "pytorch"}},
        {"value": [{"name": "stdout.txt"}], "nextLink": "/more"},
        {"value": [{"name": "stderr.txt"}]},
    )
    program = {}
    exec(PROGRAM.format(package=plain.__name__), program)

    assert program["story"](script.client(plain, subscription_id="s")) == [
        "stdout.txt",
        "stderr.txt",
    ]
    assert (
        script.lines[3]
        == f"PUT {WORKSPACE}/experiments/mnist/jobs/run-1?api-version=2018-05-01"
    )
    assert script.bodies[3] == {
        "properties": {
            "cluster": {"id": f"{WORKSPACE}/clusters/gpu"},
            "nodeCount": 2,
            "stdOutErrPathPrefix": "out",
            "pyTorchSettings": {"pythonScriptFilePath": "train.py"},
        }
    }


@pytest.mark.parametrize(
    "checker", [["mypy", "--strict", "--follow-imports=silent"], ["pyright"]]
)
def test_a_missing_field_is_a_type_error_that_names_it(plain, checker):
    folder = Path(plain.__file__).parent.parent
    whole = PROGRAM.format(package=plain.__name__)
    (folder / "whole.py").write_text(whole)
    (folder / "lacking.py").write_text(whole.replace(".with_node_count(2)", ""))

    command = [sys.executable, "-m", *checker, "whole.py", "lacking.py"]
    if checker == ["pyright"]:
        command += ["--pythonpath", sys.executable]
    output = subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout

    errors = [line for line in output.splitlines() if "error:" in line]
    assert errors and all("lacking.py" in line for line in errors), output
    assert "JobNeedsNodeCount[" in errors[0]


def test_any_order_works_and_what_is_missing_is_named_before_sending(plain):
    script = Script()
    with pytest.raises(
        plain.MissingFieldError,
        match=r"with_cluster\(\), with_std_out_err_path_prefix\(\)",
    ):
        jobs(plain, script).define("j").with_node_count(1).create()
    assert script.requests == []


def test_a_list_by_subscription_gives_resources_with_their_parents(plain):
    script = Script(
        {"value": [{"id": WORKSPACE.replace("resourceGroups", "resourcegroups")}]},
        {"value": []},
    )
    (workspace,) = script.client(plain, subscription_id="s").workspaces.list()
    assert workspace.clusters.list().to_list() == []
    assert script.lines[1] == f"GET {WORKSPACE}/clusters?api-version=2018-05-01"
    assert repr(workspace.parent) == "ResourceGroupRef('ml')"


def test_a_reference_gives_its_id_without_a_request(plain):
    collection = jobs(plain, Script())
    builder = collection.define("j").with_cluster(
        collection.parent.parent.clusters("gpu")
    )
    assert builder.inner.properties.cluster.id == f"{WORKSPACE}/clusters/gpu"


def test_secrets_stay_out_of_repr(plain):
    workspace = jobs(plain, Script()).parent.parent
    builder = workspace.clusters.define("c").with_user_account_settings(
        {"adminUserName": "ops", "adminUserPassword": "hunter2"}
    )
    assert "ops" in repr(builder) and "hunter2" not in repr(builder)


def test_the_job_builder_is_the_parent_of_microsofts_ten(configured):
    second_halves = set()
    for opener, (name, model) in CHILDREN.items():
        job = jobs(configured, Script()).define("j")
        child = getattr(job, opener)()
        assert (type(job).__name__, type(child).__name__) == ("BatchAIJobImpl", name)
        assert child.parent is job and type(child.inner).__name__ == model
        assert list(inspect.signature(type(child)).parameters) == ["inner", "parent"]
        source = inspect.getsource(type(child))
        second_halves |= set(
            re.findall(r"GENMHASH:[0-9A-F]{32}:([0-9A-F]{32})\n +def __init__", source)
        )
    assert len(second_halves) == 1
