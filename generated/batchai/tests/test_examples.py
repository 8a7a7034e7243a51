"""The examples of README.md and docs/, run against the fake service."""

import pytest

# isort: split

from batchai import Client, NotFoundError, resources
from batchai.testing import FakeService, Request


@pytest.fixture
def service() -> FakeService:
    return FakeService(assume_exists=True)


@pytest.fixture
def client(service: FakeService) -> Client:
    return service.client()


def last_request(service: FakeService, operation: str) -> Request:
    return [each for each in service.requests if each.operation == operation][-1]


@pytest.fixture
def location(client: Client) -> resources.LocationRef:
    location = client.locations("eastus")
    return location


def test_list_location(service: FakeService, location: resources.LocationRef) -> None:
    items = list(location.usages.list())
    assert None not in items
    request = last_request(service, "Usages_List")
    assert request.method == "GET"
    assert "/usages" in request.path


def test_list_operation_collection(service: FakeService, client: Client) -> None:
    items = list(client.operations.list())
    assert None not in items
    request = last_request(service, "Operations_List")
    assert request.method == "GET"
    assert "/operations" in request.path


@pytest.fixture
def resource_group(client: Client) -> resources.ResourceGroupRef:
    resource_group = client.resource_groups("my-resource-group")
    return resource_group


@pytest.fixture
def workspace(resource_group: resources.ResourceGroupRef) -> resources.Workspace:
    workspace = (
        resource_group.workspaces.define("my-workspace")
        .with_location("westus2")
        .create()
    )
    return workspace


def test_create_workspace(workspace: resources.Workspace) -> None:
    assert workspace.name == "my-workspace"
    found = workspace.get()
    assert found.location == "westus2"


def test_list_workspace(
    resource_group: resources.ResourceGroupRef, workspace: resources.Workspace
) -> None:
    items = list(resource_group.workspaces.list())
    keys = [each.name for each in items]
    assert keys == [workspace.name]


def test_update_workspace(workspace: resources.Workspace) -> None:
    updated = workspace.update().with_tag("team", "research").apply()
    assert updated.tags is not None
    assert updated.tags["team"] == "research"
    found = workspace.get()
    assert found.tags is not None
    assert found.tags["team"] == "research"


def test_delete_workspace(workspace: resources.Workspace) -> None:
    workspace.delete()
    with pytest.raises(NotFoundError):
        workspace.get()


@pytest.fixture
def cluster(workspace: resources.Workspace) -> resources.Cluster:
    cluster = (
        workspace.clusters.define("my-cluster")
        .with_vm_size("STANDARD_NC6")
        .define_user_account_settings()
        .with_admin_user_name("dev")
        .attach()
        .create()
    )
    return cluster


def test_create_cluster(cluster: resources.Cluster) -> None:
    assert cluster.name == "my-cluster"
    found = cluster.get()
    assert found.vm_size == "STANDARD_NC6"
    assert found.user_account_settings is not None
    assert found.user_account_settings.admin_user_name == "dev"


def test_list_cluster(
    workspace: resources.Workspace, cluster: resources.Cluster
) -> None:
    items = list(workspace.clusters.list())
    keys = [each.name for each in items]
    assert keys == [cluster.name]


def test_update_cluster(cluster: resources.Cluster) -> None:
    updated = (
        cluster.update()
        .define_scale_settings()
        .define_manual()
        .with_target_node_count(1)
        .attach()
        .attach()
        .apply()
    )
    assert updated.scale_settings is not None
    assert updated.scale_settings.manual is not None
    assert updated.scale_settings.manual.target_node_count == 1
    found = cluster.get()
    assert found.scale_settings is not None
    assert found.scale_settings.manual is not None
    assert found.scale_settings.manual.target_node_count == 1


def test_delete_cluster(cluster: resources.Cluster) -> None:
    cluster.delete()
    with pytest.raises(NotFoundError):
        cluster.get()


@pytest.fixture
def experiment(workspace: resources.Workspace) -> resources.Experiment:
    experiment = workspace.experiments.define("my-experiment").create()
    return experiment


def test_create_experiment(experiment: resources.Experiment) -> None:
    assert experiment.name == "my-experiment"


def test_get_experiment(service: FakeService, experiment: resources.Experiment) -> None:
    result = experiment.get()
    assert isinstance(result, resources.Experiment)
    request = last_request(service, "Experiments_Get")
    assert request.method == "GET"
    assert "/experiments" in request.path


def test_list_experiment(
    workspace: resources.Workspace, experiment: resources.Experiment
) -> None:
    items = list(workspace.experiments.list())
    keys = [each.name for each in items]
    assert keys == [experiment.name]


def test_delete_experiment(experiment: resources.Experiment) -> None:
    experiment.delete()
    with pytest.raises(NotFoundError):
        experiment.get()


@pytest.fixture
def job(experiment: resources.Experiment) -> resources.Job:
    job = (
        experiment.jobs.define("my-job")
        .with_cluster("my-cluster-id")
        .with_node_count(1)
        .with_std_out_err_path_prefix("my-out-err-path-prefix")
        .create()
    )
    return job


def test_create_job(job: resources.Job) -> None:
    assert job.name == "my-job"
    found = job.get()
    assert found.node_count == 1
    assert found.std_out_err_path_prefix == "my-out-err-path-prefix"


def test_list_job(experiment: resources.Experiment, job: resources.Job) -> None:
    items = list(experiment.jobs.list())
    keys = [each.name for each in items]
    assert keys == [job.name]


def test_delete_job(job: resources.Job) -> None:
    job.delete()
    with pytest.raises(NotFoundError):
        job.get()


@pytest.fixture
def file_server(workspace: resources.Workspace) -> resources.FileServer:
    file_server = (
        workspace.file_servers.define("my-file-server")
        .with_vm_size("my-vm-size")
        .define_ssh_configuration()
        .define_user_account_settings()
        .with_admin_user_name("dev")
        .attach()
        .attach()
        .define_data_disks()
        .with_disk_size_in_gb(1)
        .with_disk_count(1)
        .with_storage_account_type("Standard_LRS")
        .attach()
        .create()
    )
    return file_server


def test_create_file_server(file_server: resources.FileServer) -> None:
    assert file_server.name == "my-file-server"
    found = file_server.get()
    assert found.vm_size == "my-vm-size"
    assert found.ssh_configuration is not None
    assert found.ssh_configuration.user_account_settings is not None
    assert found.ssh_configuration.user_account_settings.admin_user_name == "dev"
    assert found.data_disks is not None
    assert found.data_disks.disk_size_in_gb == 1


def test_list_file_server(
    workspace: resources.Workspace, file_server: resources.FileServer
) -> None:
    items = list(workspace.file_servers.list())
    keys = [each.name for each in items]
    assert keys == [file_server.name]


def test_delete_file_server(file_server: resources.FileServer) -> None:
    file_server.delete()
    with pytest.raises(NotFoundError):
        file_server.get()


def test_list_workspace_listing(service: FakeService, client: Client) -> None:
    items = list(client.workspaces.list())
    assert all(isinstance(each, resources.Workspace) for each in items)
    request = last_request(service, "Workspaces_List")
    assert request.method == "GET"
    assert "/workspaces" in request.path
