"""The fake over HTTP, judged by Microsoft's own client among others."""

import httpx2
import pytest

from tests.fake.helpers import BOOK, python


@pytest.fixture
def http():
    with httpx2.Client(trust_env=False) as client:
        yield client


@pytest.fixture
def azure_url(azure):
    options = ["--port", "0", "--page-size", "1"]
    with python(azure, "-m", f"{azure.__name__}.testing", *options) as process:
        try:
            url = process.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:")
            yield url
        finally:
            process.kill()


@pytest.mark.filterwarnings("ignore")
def test_microsofts_client_completes_the_story(azure_url):
    batchai = pytest.importorskip("azure.mgmt.batchai")
    from msrest.authentication import BasicTokenAuthentication
    from msrestazure.azure_exceptions import CloudError

    models, token = batchai.models, BasicTokenAuthentication({"access_token": "x"})
    client = batchai.BatchAIManagementClient(token, "s", base_url=azure_url)
    client.config.proxies.use_env_settings = False
    here = "ml", "research"

    workspace = client.workspaces.create(*here, "westus2").result()
    client.workspaces.create("other", "second", "eastus").result()
    assert (workspace.name, workspace.provisioning_state) == ("research", "succeeded")
    account = models.UserAccountSettings(admin_user_name="ops", admin_user_password="x")
    wanted = models.ClusterCreateParameters(
        vm_size="NC6", user_account_settings=account
    )
    cluster = client.clusters.create(*here, "gpu", wanted).result()
    client.experiments.create(*here, "mnist").result()
    wanted = models.JobCreateParameters(
        cluster=models.ResourceId(id=cluster.id),
        node_count=2,
        std_out_err_path_prefix="o",
    )
    job = client.jobs.create(*here, "mnist", "run", wanted).result()
    assert (job.cluster.id, job.node_count) == (cluster.id, 2)

    assert client.workspaces.update(*here, tags={"a": "b"}).tags == {"a": "b"}
    scale = models.ScaleSettings(manual=models.ManualScaleSettings(target_node_count=3))
    patched = client.clusters.update(*here, "gpu", scale_settings=scale)
    assert (patched.vm_size, patched.scale_settings.manual.target_node_count) == (
        "NC6",
        3,
    )
    assert [each.name for each in client.workspaces.list()] == ["research", "second"]
    assert [each.id for each in client.jobs.list_by_experiment(*here, "mnist")] == [
        job.id
    ]
    options = models.JobsListOutputFilesOptions(outputdirectoryid="stdouterr")
    assert len(list(client.jobs.list_output_files(*here, "mnist", "run", options))) == 3

    client.jobs.terminate(*here, "mnist", "run").result()
    client.jobs.delete(*here, "mnist", "run").result()
    client.experiments.delete(*here, "mnist").result()
    client.clusters.delete(*here, "gpu").result()
    client.workspaces.delete(*here).result()
    with pytest.raises(CloudError, match="research was not found") as caught:
        client.workspaces.get(*here)
    assert (caught.value.status_code, caught.value.error.error) == (404, "NotFound")


def test_links_lead_back_to_the_server(shop, http):
    service = shop.testing.FakeService()
    key = service.seed("/customers", {"email": "a@b.c"})["id"]
    with service.serve() as url:
        link = http.get(f"{url}/customers").json()[0]["url"]
        assert link == f"{url}/customers/{key}"
        assert http.get(link).json()["customer"]["email"] == "a@b.c"
        bare = link.replace("/api/v2", "")
        assert http.get(bare).json()["customer"]["url"] == bare
        http.put(f"{url}/files/a", content=iter([b"in ", b"chunks"]))
        assert http.get(f"{url}/files/a").content == b"in chunks"


@pytest.mark.parametrize(
    ("method", "path", "content", "status", "said"),
    [
        ("GET", "/nowhere", b"", 404, "nothing at /v1/nowhere"),
        ("PUT", "/books", b"", 405, "does not take PUT"),
        ("POST", "/books", b"", 400, "The body is required"),
        ("POST", "/books", b"{", 400, "not valid JSON"),
        ("POST", "/books", b"\xff", 400, "not valid JSON"),
        ("POST", "/books", b"[]", 400, "must be of type object"),
        ("POST", "/books", b"[" * 100_000, 400, "too deeply"),
        ("GET", "/books/b/loans/seven", b"", 400, "loan_id must be of type integer"),
    ],
    ids=range(8),
)
def test_bad_requests(library, http, method, path, content, status, said):
    with library.testing.FakeService().serve() as url:
        response = http.request(method, url + path, content=content)
        assert (response.status_code, said in response.text) == (status, True)
        assert http.post(f"{url}/books", json=BOOK).status_code == 201


def test_a_port_in_use_is_a_clear_error(library):
    with library.testing.FakeService().serve() as url:
        port = httpx2.URL(url).port
        process = python(library, "-m", f"{library.__name__}.testing", "--port", port)
        _, errors = process.communicate()
    assert process.returncode == 2 and f"cannot listen on port {port}" in errors
