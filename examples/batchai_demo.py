"""Trains a model on Batch AI, against the fake service that comes with the SDK.

Run it with `make demo`. With `Client(...)` in place of `service.client()`, the same
calls would go to Azure.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby

from batchai import ApiError, Client, NotFoundError
from batchai.resources import Cluster, Job, Workspace
from batchai.testing import FakeService, Request

service = FakeService(page_size=2)


@contextmanager
def step(title: str) -> Iterator[None]:
    """Prints a heading, and afterwards the requests that were made under it."""
    print(f"\n{title}")
    service.requests.clear()
    yield
    lines: list[str] = []
    for is_poll, run in groupby(service.requests, lambda each: not each.operation):
        if is_poll:
            lines[-1] += f", polled {len(list(run))} times"
        else:
            lines += [describe(request) for request in run]
    print(*lines, sep="\n")


def describe(request: Request) -> str:
    path = request.path.rpartition("/Microsoft.BatchAI/")[2]
    return f"    > {request.method} {path}: {request.status}"


def create_workspace(client: Client) -> Workspace:
    with step("Create a workspace"):
        workspace = (
            client.resource_groups("ml")
            .workspaces.define("research")
            .with_location("westus2")
            .create()
        )
        print(
            f"  {workspace.name} in {workspace.location}: {workspace.provisioning_state}"
        )
        print(f"  {workspace.id}")
    return workspace


def create_cluster(workspace: Workspace) -> Cluster:
    with step("Create a cluster"):
        cluster = (
            workspace.clusters.define("gpu")
            .with_vm_size("Standard_NC6")
            .with_user_name("ops")
            .with_password("correct horse battery staple")
            .define_auto_scale()
            .with_minimum_node_count(0)
            .with_maximum_node_count(2)
            .attach()
            .create()
        )
        print(f"  {cluster.name} of {cluster.vm_size}: {cluster.provisioning_state}")
    return cluster


def run_job(workspace: Workspace, cluster: Cluster) -> Job:
    with step("Create an experiment, and a job in it"):
        experiment = workspace.experiments.define("mnist").create()
        job = (
            experiment.jobs.define("run-1")
            .with_cluster(cluster)
            .with_node_count(2)
            .with_std_out_err_path_prefix("$AZ_BATCHAI_MOUNT_ROOT/out")
            .define_py_torch()
            .with_python_script_file_path("train.py")
            .attach()
            .with_container_image("pytorch/pytorch")
            .create()
        )
        print(f"  {job.name} on {job.node_count} nodes: {job.execution_state}")
    return job


def patch(workspace: Workspace, cluster: Cluster) -> None:
    with step("Patch the workspace and the cluster"):
        workspace.update().with_tag("team", "vision").apply()
        print(f"  {workspace.name} has the tags {workspace.tags}")
        (
            cluster.update()
            .define_auto_scale()
            .with_minimum_node_count(1)
            .with_maximum_node_count(8)
            .attach()
            .apply()
        )
        scale = cluster.scale_settings and cluster.scale_settings.auto_scale
        print(f"  {cluster.name} grows to {scale and scale.maximum_node_count} nodes")


def list_everything(client: Client, workspace: Workspace, job: Job) -> None:
    with step("List what is in the workspace"):
        print(f"  clusters: {[each.name for each in workspace.clusters.list()]}")
        for experiment in workspace.experiments.list():
            jobs = [each.name for each in experiment.jobs.list()]
            print(f"  jobs of {experiment.name}: {jobs}")
    with step("List the job's output, two files to a page"):
        files = job.list_output_files(outputdirectoryid="stdouterr")
        print(f"  {[each.name for each in files]}")
    with step("List the workspaces of the whole subscription"):
        for each in client.workspaces.list():
            print(f"  {each.name}, under {each.parent!r}")


def make_a_mistake(workspace: Workspace) -> None:
    with step("Send a request that breaks the spec"):
        try:
            workspace.clusters.create("bad", {"properties": {"vmSize": 6}})
        except ApiError as error:
            print(f"  {error.message}")


def delete(workspace: Workspace, cluster: Cluster, job: Job) -> None:
    with step("Delete the job, the experiment, the cluster and the workspace"):
        job.delete()
        job.parent.delete()
        cluster.delete()
        workspace.delete()
    with step("Look for the workspace"):
        try:
            workspace.refresh()
        except NotFoundError:
            print(f"  {workspace.name} is gone")


def main() -> None:
    client = service.client()
    workspace = create_workspace(client)
    cluster = create_cluster(workspace)
    job = run_job(workspace, cluster)
    patch(workspace, cluster)
    list_everything(client, workspace, job)
    make_a_mistake(workspace)
    delete(workspace, cluster, job)


if __name__ == "__main__":
    main()
