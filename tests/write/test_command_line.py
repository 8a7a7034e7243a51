"""Hand edits to a real SDK, through `generate` and `check`."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import black
import pytest
from click.testing import CliRunner
from fluentgen.cli.main import cli
from fluentgen.targets.registry import target_for
from fluentgen.write import read_lock
from fluentgen.write.formats import editor_for
from fluentgen.write.records import dump_records, records_of

from tests.write.helpers import Sdk

GENERATED = Path(__file__).parents[2] / "generated"
SPEC = """
openapi: 3.0.3
info: {title: Pets, version: "1"}
paths:
  /pets:
    get:
      operationId: Pets_List
      description: "Lists \\"pets\\" \\u200b\\\\ and \\"\\"\\" more.\\a"
      responses: {"204": {description: None.}}
  /pets/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      operationId: Pets_Get
      responses:
        "200":
          description: A pet.
          content: {application/json: {schema: {$ref: "#/components/schemas/Pet"}}}
components:
  schemas:
    Pet:
      properties:
        name: {type: string}
        名前: {type: string, enum: ["it's", 'say "#"', "é\\n"]}
"""
INNER = "pets/inner/_pets_operations.py"
LIST = "      operationId: Pets_List\n"
CHANGED = SPEC.replace(LIST, LIST + "      parameters: [{name: top, in: query}]\n")
REMOVED = re.sub(r"  /pets:\n(    .*\n)+", "", SPEC)
GROWN = SPEC.replace(
    "components:\n",
    '    delete: {operationId: Pets_Delete, responses: {"204": {description: Gone.}}}\n'
    "components:\n",
)


class Project(Sdk):
    def fluentgen(self, command, *flags, spec=SPEC):
        file = self.folder.with_name("spec.yaml")
        file.write_text(spec, "utf-8")
        arguments = [command, str(file), "-o", str(self.folder), *flags]
        return CliRunner().invoke(cli, arguments, catch_exceptions=False)

    def settle(self, *flags, spec=SPEC):
        for command in (["generate", *flags], ["check"]):
            result = self.fluentgen(*command, spec=spec)
            assert result.exit_code == 0, result.output

    def edit_list(self):
        call = re.search(r"self\._session\.send\(_LIST\)", self.text(INNER))[0]
        self.edit(call, "print(_LIST.path)", INNER)

    def call_list(self):
        code = "import pets; pets.Client(base_url='http://127.0.0.1').inner.pets.list()"
        run = [sys.executable, "-B", "-c", code]
        return subprocess.check_output(run, cwd=self.folder, text=True).strip()


@pytest.fixture(scope="module")
def pristine(tmp_path_factory):
    made = Project(tmp_path_factory.mktemp("pristine") / "out")
    made.settle()
    return made


@pytest.fixture
def project(pristine, tmp_path):
    return Project(shutil.copytree(pristine.folder, tmp_path / "out"))


def assert_parsing_gives_the_lock(folder):
    """The lock's records come from a quicker reader, which has to agree."""
    lock, marks = read_lock(folder), 0
    for path, entry in lock.files.items():
        text = (folder / path).read_text("utf-8")
        editor = editor_for(path, target_for(lock.language).editor())
        root = editor.parse(path, text)
        assert dump_records(records_of(root)) == entry, path
        assert root.text.rstrip() == text.rstrip(), path
        for unit in filter(lambda unit: unit.mark, root.walk()):
            assert unit.code.hash == unit.mark, (path, unit.name)
            marks += 1
    assert marks > 10


def test_hashes_and_records_can_be_taken_again_from_awkward_text(pristine):
    assert_parsing_gives_the_lock(pristine.folder)


@pytest.mark.parametrize("name", ["batchai", "batchai-csharp"])
def test_hashes_and_records_can_be_taken_again_from_our_sdks(name):
    assert_parsing_gives_the_lock(GENERATED / name)


def test_an_edit_is_kept_then_conflicts_then_is_settled(project):
    project.edit_list()
    lock = project.text("fluentgen.lock")
    project.settle()
    assert project.text("fluentgen.lock") == lock
    project.settle(spec=GROWN)
    assert "def delete(" in project.text(INNER)
    assert project.call_list() == "/pets"

    before = project.snapshot()
    for command in ("check", "generate"):
        result = project.fluentgen(command, spec=CHANGED)
        assert result.exit_code == 1
        assert "print(_LIST.path)" in result.output
        assert '"top": top' in result.output
    assert project.snapshot() == before
    kept = project.fluentgen("generate", "--on-conflict", "keep", spec=CHANGED)
    checked = project.fluentgen("check", spec=CHANGED)
    assert (kept.exit_code, checked.exit_code) == (0, 1)
    for result in (kept, checked):
        assert "PetsOperations.list lacks the spec's `top`" in result.output
    assert "print(_LIST.path)" in project.text(INNER)
    project.settle("--on-conflict", "overwrite")
    assert "print(" not in project.text(INNER)


def test_a_kept_method_outlives_its_operation(project):
    project.edit_list()
    assert project.fluentgen("generate", spec=REMOVED).exit_code == 1
    project.settle("--on-conflict", "keep", spec=REMOVED)
    project.settle(spec=REMOVED.replace("Pets_Get", "Pets_Fetch"))
    assert project.call_list() == "/pets"


@pytest.mark.long
def test_a_reformatted_sdk_is_up_to_date(project, pristine):
    ruff = [sys.executable, "-m", "ruff"]
    options = ["--isolated", "--no-cache", "-q", "--line-length=60", project.folder]
    subprocess.run([*ruff, "check", "--select=I", "--fix", *options], check=True)
    quotes = ["--config", "format.quote-style = 'single'"]
    subprocess.run([*ruff, "format", *quotes, *options], check=True)
    mode = black.Mode(line_length=130, magic_trailing_comma=False)
    project.write(black.format_str(project.text(INNER), mode=mode), INNER)
    assert project.snapshot() != pristine.snapshot()
    result = project.fluentgen("check")
    assert result.exit_code == 0, result.output
    assert "hand edit" not in result.output
    project.settle(spec=CHANGED)


def test_check_writes_nothing(project, tmp_path):
    before = project.snapshot()
    result = project.fluentgen("check", spec=GROWN)
    assert (result.exit_code, project.snapshot()) == (1, before)
    assert "+    def delete(" in result.output
    assert Project(tmp_path / "missing").fluentgen("check").exit_code == 1
    assert not (tmp_path / "missing").exists()


def test_refusals_exit_with_2(project):
    project.edit("version: 2", "version: 3", "fluentgen.lock")
    result = project.fluentgen("generate")
    assert (result.exit_code, "newer fluentgen" in result.output) == (2, True)
    (project.folder / "fluentgen.lock").unlink()
    result = project.fluentgen("generate")
    assert (result.exit_code, "no fluentgen.lock" in result.output) == (2, True)
