"""An SDK from the last release gets today's updates, and keeps its members."""

import re
from types import SimpleNamespace

import fluentgen
import pytest

from tests.lock.surface import broken, surface
from tests.release import run_release
from tests.sdk import ROOT, Script, load

SPECS = [ROOT / "tests/fluent/updates.yaml", ROOT / "tests/fluent/keys.yaml"]


def released(folder, package, language):
    options = ["-o", "out", "--package", package, "--language", language]
    run_release("generate", *SPECS, *options, cwd=folder)
    return SimpleNamespace(output=folder / "out", package=package)


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    old = released(tmp_path_factory.mktemp("released"), "upgraded", "python")
    before = surface(old)
    result = fluentgen.generate(SPECS, old.output)
    return SimpleNamespace(before=before, result=result, sdk=load(result))


def test_python_members_keep_their_names_and_types(upgraded):
    changed = broken(upgraded.before, surface(upgraded.result))
    # An int-or-string field was text, and can only take both by a wider type.
    assert [name for name in changed if not name.startswith("models.")] == [
        "builders.AppPlanImpl.with_surge"
    ]
    assert fluentgen.check(SPECS, upgraded.result.output).up_to_date


def test_csharp_members_keep_their_names_and_types(tmp_path):
    def members():
        return {
            (file.name, " ".join(head.replace("async ", "").split()))
            for part in ("Builders", "Resources")
            for file in (tmp_path / "out/Shop" / part).glob("*.cs")
            for head in re.findall(r"\bpublic [^{;]*?(?= =>|\s*[{;])", file.read_text())
        }

    released(tmp_path, "Shop", "csharp")
    before = members()
    fluentgen.generate(SPECS, tmp_path / "out")

    assert len(before) > 100
    assert [head for _, head in before - members() if "WithSurge" not in head] == []


def test_it_gets_the_fixes(upgraded):
    member = {"member": {"email": "e", "x": 1}}
    project = {"id": 7, "slug": "web", "status": "live"}
    script = Script({}, member, member, project, None)
    client = script.client(upgraded.sdk)

    plan = client.apps("a").update().define_plan()
    plan.with_containers([{"name": "web", "image": "2"}]).attach().apply()
    client.members("m").update().define_member().with_name("n").attach().apply()
    got = client.projects.get(7)
    got.builds("b").delete()

    assert "strategic-merge" in script.requests[0].headers["content-type"]
    assert script.bodies[2] == {"member": {"email": "e", "x": 1, "name": "n"}}
    assert script.lines[4] == "DELETE /projects/web/builds/b"
    assert (got.status_field, type(got.status).__name__) == ("live", "StatusRef")
