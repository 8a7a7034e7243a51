"""The Action, the example workflows and the hooks: linted, and their scripts run."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.sdk import ROOT
from tests.sync.helpers import Repo, fluentgen, spec, sync

WORKFLOWS = sorted((ROOT / "examples/workflows").glob("*.yml"))
BIN = Path(sys.executable).parent
needs_bash = pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")


def load(path):
    return yaml.safe_load((ROOT / path).read_text("utf-8"))


def steps(path):
    data = load(path)
    jobs = data["jobs"].values() if "jobs" in data else [data["runs"]]
    return {step.get("name"): step for job in jobs for step in job["steps"]}


def bash(script, **variables):
    env = {**os.environ, **variables, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    command = ["bash", "-e", "-o", "pipefail", "-c", script]
    return subprocess.run(command, env=env, capture_output=True, text=True)


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint")
def test_actionlint_accepts_the_workflows_and_their_use_of_the_action(repo):
    files = {f".github/workflows/{file.name}": file.read_text() for file in WORKFLOWS}
    action = ".fluentgen-base/.github/actions/fluentgen/action.yml"
    files[action] = (ROOT / "action.yml").read_text()
    repo.write(files)
    done = subprocess.run(["actionlint"], capture_output=True, text=True)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


@pytest.mark.parametrize("path", ["action.yml", *WORKFLOWS], ids=os.path.basename)
def test_nothing_is_pasted_into_a_script(path):
    assert not [s for s in steps(path).values() if "${{" in s.get("run", "")]


@needs_bash
def test_the_action_takes_its_inputs_as_text_and_imports_nothing_of_the_checkout(
    pull, hub, tmp_path
):
    (tmp_path / "fluentgen").symlink_to(BIN.parent)
    pull.commit("Shadow", {"click.py": "print('ran')", "fluentgen.py": "print('ran')"})
    name = "-a $(touch ran) `touch ran`; '*\".json"
    pull.git("mv", "--", "api.json", name)
    pull.commit("Rename", {name: spec("name", "a")})
    step = steps("action.yml")["Check the SDK"]
    inputs = {"CONFIG": "", "SPEC": name, "OUTPUT": "", "FAIL_ON": "stale"}
    assert step["env"].keys() == {*inputs, "GITHUB_TOKEN"}
    done = bash(step["run"], RUNNER_TEMP=str(tmp_path), **inputs)
    assert (done.returncode, done.stderr, pull.status) == (1, "", "")
    assert "**minor**" in hub.comments[0]["body"]


@needs_bash
def test_the_regeneration_workflow_pushes_and_opens_a_pull_request(repo, hub, tmp_path):
    sync()
    changed = repo.commit("Grow", {"api.json": spec("name", "a")})
    repo.git("clone", repo.path, tmp_path / "job")
    os.chdir(tmp_path / "job")
    named = steps(ROOT / "examples/workflows/regenerate.yml")
    for name in ("Regenerate", "Open the pull request"):
        done = bash(named[name]["run"], BASE="main", BRANCH="bot", GITHUB_SHA=changed)
        assert done.returncode == 0, done.stderr
    assert repo.git("rev-parse", "bot") == Repo(tmp_path / "job").head != repo.head
    assert [(p["head"], p["base"]) for p in hub.pulls] == [("bot", "main")]


def test_the_hooks_catch_and_mend_a_stale_sdk(repo):
    hooks = {hook["id"]: hook for hook in load(".pre-commit-hooks.yaml")}
    order = ("fluentgen-check", "fluentgen-generate", "fluentgen-check")
    results = [fluentgen(*shlex.split(hooks[id_]["entry"])[1:]) for id_ in order]
    assert [result.exit_code for result in results] == [1, 0, 0]
