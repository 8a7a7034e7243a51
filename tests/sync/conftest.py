import json
import os
import threading

import pytest

from tests.sync.helpers import Repo, spec, sync
from tests.sync.hub import TOKEN, Hub


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """Git with nobody's settings, and no trace of a CI that the tests may run in."""
    for name in [name for name in os.environ if name.startswith(("GIT_", "GITHUB_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "test")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "test@example.test")


@pytest.fixture
def repo(tmp_path, monkeypatch):
    """The working directory: a spec and its settings, with no SDK yet."""
    repo = Repo(tmp_path / "one [repo]")
    settings = "version: 1\nspec: api.json\noutput: sdk\npackage: pets\n"
    repo.commit("Start", {"api.json": spec("name"), "fluentgen.yaml": settings})
    monkeypatch.chdir(repo.path)
    return repo


@pytest.fixture
def apart(tmp_path, monkeypatch):
    """A spec's repository, and the SDK's, which is the working directory."""
    api, sdk = Repo(tmp_path / "api"), Repo(tmp_path / "sdk")
    api.commit("Start", {"api.json": spec("name")})
    sdk.write({"fluentgen.yaml": "version: 1\nspec: ../api/api.json\noutput: .\n"})
    monkeypatch.chdir(sdk.path)
    return api, sdk


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """The mock, and the variables of a job that talks to it."""
    with Hub() as hub:
        threading.Thread(target=hub.serve_forever, args=[0.01]).start()
        variables = {
            "GITHUB_API_URL": f"http://127.0.0.1:{hub.server_port}",
            "GITHUB_REPOSITORY": "o/r",
            "GITHUB_TOKEN": TOKEN,
            "GITHUB_EVENT_PATH": tmp_path / "event.json",
            "GITHUB_OUTPUT": tmp_path / "outputs",
            "GITHUB_STEP_SUMMARY": tmp_path / "summary",
            "no_proxy": "127.0.0.1",
        }
        for name, value in variables.items():
            monkeypatch.setenv(name, str(value))
        yield hub
        hub.shutdown()


@pytest.fixture
def pull(repo, hub, tmp_path):
    """`repo` with an SDK, on the branch of pull request 7."""
    sync()
    event = {"number": 7, "base": {"sha": repo.head}, "head": {"sha": "0" * 40}}
    (tmp_path / "event.json").write_text(json.dumps({"pull_request": event}))
    repo.git("switch", "--create", "topic")
    return repo
