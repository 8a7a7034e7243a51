"""Where a `$ref` may lead."""

import os
from pathlib import Path

import pytest
from fluentgen.core.config import Config
from fluentgen.core.confinement import confine
from fluentgen.read.settings import load_config

from tests.read.helpers import read, refusal, schema, spec, write


@pytest.fixture(params=["repository", "plain folder"])
def project(request, tmp_path, monkeypatch):
    """The working directory, with a private file beside it."""
    write(
        {"private/p.json": {"title": "dummy secret"}, "project/t.json": {"title": "T"}}
    )
    monkeypatch.chdir("project")
    if request.param == "repository":
        write({".git/config": "title: dummy secret"})
    return tmp_path / "project"


@pytest.mark.parametrize(
    "ref",
    [
        "../../private/p.json",
        "..%2F..%2Fprivate/p.json",
        "..\\..\\private\\p.json",
        "{top}/private/p.json",
        "file://{top}/private/p.json",
        "link.json",
        "folder/p.json",
        "../../private/missing.json",
        "../.git/config",
    ],
)
def test_a_reference_out_of_the_project_is_refused(project, ref):
    write({"api/a.json": spec(A={"$ref": ref.format(top=project.parent)})})
    os.symlink("../../private/p.json", "api/link.json")
    os.symlink("../../private", "api/folder")
    (problem,) = refusal(read, "api/a.json")
    assert problem.code == "outside-project" and "allow_folders" in problem.fix


def test_a_reference_may_cross_the_projects_folders_and_reach_allowed_ones(project):
    refs = {"A": {"$ref": "../t.json"}, "B": {"$ref": "../../private/p.json"}}
    write({"api/a.json": spec(**refs)})
    write({"fluentgen.yaml": "version: 1\nallow_folders: ../private"})
    documents = read("api/a.json", allow_folders=load_config(None).allow_folders)
    assert [schema(documents, name)[0]["title"] for name in "AB"] == [
        "T",
        "dummy secret",
    ]


def test_a_spec_elsewhere_may_span_its_own_repository(project):
    write(
        {"../api/v1/a.json": spec(A={"$ref": "../t.json"}), "../api/t.json": {"x": 1}}
    )
    assert refusal(read, "../api/v1/a.json")[0].code == "outside-project"
    Path("../api/.git").mkdir()
    assert schema(read("../api/v1/a.json"), "A")[0] == {"x": 1}


def test_an_unpacked_archive_of_specs_may_refer_to_its_other_specs(project):
    other = {"$ref": "../common/t.json#/components/schemas/T"}
    write({"../api/v1/a.json": spec(A=other), "../api/common/t.json": spec(T={"x": 1})})
    assert schema(read("../api/v1/a.json"), "A")[0] == {"x": 1}


def test_a_spec_or_configuration_that_is_a_link_out_of_a_repository_is_refused(project):
    Path(".git").mkdir(exist_ok=True)
    for name in "a.json", "fluentgen.yaml":
        os.symlink("../private/p.json", name)
    assert refusal(read, "a.json")[0].code == "outside-project"
    assert refusal(load_config, None)[0].code == "outside-project"


def test_confine_gives_the_real_path_or_refuses(project):
    os.symlink("../private", "out")
    assert confine("new/../t.json", Config()) == project / "t.json"
    assert refusal(confine, "out/p.json", Config())[0].code == "outside-project"
    allowed = Config(allow_folders=(Path("../private"),))
    assert confine("out", allowed) == project.parent / "private"
