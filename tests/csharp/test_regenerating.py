"""A real C# SDK through its life: edits by hand, changes to the spec, and builds."""

import contextlib
import json
import random
import re
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from fluentgen.cli.main import cli

from tests.csharp import dotnet
from tests.sdk import ROOT

SPEC = """\
openapi: 3.1.0
info: {title: Shop, version: '1'}
paths:
  /orders:
    post:
      operationId: Orders_Create
      requestBody: &order
        content: {application/json: {schema: {$ref: '#/components/schemas/Order'}}}
      responses: {'201': *order}
  /orders/{id}:
    parameters: &id [{name: id, in: path, required: true, schema: {type: string}}]
    get: {operationId: Orders_Get, responses: {'200': *order}}
  /orders/{id}/cancel:
    parameters: *id
    post: {operationId: Orders_Cancel, responses: {'204': {description: Done.}}}
components:
  schemas:
    Order:
      required: [customer]
      properties:
        id: {type: string, readOnly: true}
        customer: {type: string}
        note: {type: string, description: A note.}
        pageSize: {type: integer}
"""
BUILDER = Path("sdk/Shop/Builders/OrderImpl.cs")
OPERATIONS = Path("sdk/Shop/Operations/OrdersOperations.cs")
TRIMMED = '["note"], value);', '["note"], value.Trim());'
NOTE = "        note: {type: string, description: A note.}\n"
GROWN = NOTE, NOTE.replace("A note", "Any remark") + "        gift: {type: boolean}\n"


@pytest.fixture(autouse=True)
def _in_a_project(tmp_path):
    with contextlib.chdir(tmp_path):
        Path("spec.yaml").write_text(SPEC)
        run("generate", "--language", "csharp", "--package", "Shop")
        yield


def run(command, *options, status=0, spec="spec.yaml", output="sdk"):
    arguments = [command, str(spec), "-o", output, *options]
    done = CliRunner().invoke(cli, arguments, catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.output


def edit(path, old, new):
    text = Path(path).read_text("utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new, 1), "utf-8")


def snapshot(folder="sdk"):
    files = filter(Path.is_file, Path(folder).rglob("*"))
    return {path.relative_to(folder): path.read_bytes() for path in files}


def test_an_edit_outlives_a_change_to_the_spec():
    edit(BUILDER, *TRIMMED)
    run("check")
    edit("spec.yaml", *GROWN)
    before = snapshot()
    assert "+    public OrderImpl WithGift(bool value)" in run("check", status=1)
    assert snapshot() == before
    run("generate")
    run("check")
    for text in ("value.Trim()", "Any remark.", "WithGift"):
        assert text in BUILDER.read_text()


@pytest.mark.parametrize("side", ["keep", "overwrite"])
def test_a_conflict_writes_nothing_until_it_is_settled(side):
    edit(BUILDER, *TRIMMED)
    edit("spec.yaml", "note: {type: string", "note: {type: integer")
    before = snapshot()
    said = run("generate", status=1)
    assert re.search(r"OrderImpl.cs:\d+:1: conflict: OrderImpl.WithNote was", said)
    assert "value.Trim()" in said
    assert "WithNote(long value)" in said
    assert snapshot() == before
    run("generate", "--on-conflict", side)
    run("check")
    assert BUILDER.read_text().count("WithNote(") == 1
    assert ("value.Trim()" in BUILDER.read_text()) == (side == "keep")


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("Shop/Models/Order.cs", "string? Note", "object? Note"),
        ("Shop/Operations/OrdersOperations.cs", '"POST"', '"PUT"'),
        ("Shop/Runtime/Json.cs", '"null"', '"nil"'),
        ("Shop.csproj", "enable", "disable"),
    ],
)
def test_any_other_edit_stays_too(path, old, new):
    edit(f"sdk/{path}", old, new)
    edit("spec.yaml", *GROWN)
    assert "1 hand edit kept" in run("generate")
    assert new in Path("sdk", path).read_text("utf-8")


def test_the_lock_keeps_names():
    edit("spec.yaml", NOTE, NOTE + "        PageSize: {type: string}\n")
    run("generate")
    run("generate", "--language", "csharp", "--package", "Shop", output="fresh")
    assert "long? PageSize {" in Path("sdk/Shop/Models/Order.cs").read_text()
    assert "string? PageSize {" in Path("fresh/Shop/Models/Order.cs").read_text()


@pytest.mark.parametrize("name", ["library", "batchai"])
def test_reordering_a_spec_changes_no_byte(name):
    chance = random.Random(1)

    def shuffled(data, key=""):
        if isinstance(data, list):
            items = [shuffled(each) for each in data]
            is_set = key in ("required", "parameters")
            return chance.sample(items, len(items)) if is_set else items
        if not isinstance(data, dict):
            return data
        # The order of properties is that of the stages, and so means something.
        names = list(data) if key == "properties" else chance.sample([*data], len(data))
        return {each: shuffled(data[each], each) for each in names}

    data = yaml.load((ROOT / f"specs/{name}.yaml").read_bytes(), yaml.CSafeLoader)
    for folder, spec in (("one", data), ("other", shuffled(data))):
        Path("spec.json").write_text(json.dumps(spec, default=str))
        run("generate", "--language", "csharp", spec="spec.json", output=folder)
    assert snapshot("one") == snapshot("other")


def test_a_whole_sdk_reformatted_for_windows_has_no_edit():
    options = {"spec": ROOT / "specs/batchai.yaml", "output": "large"}
    config = ["--config", str(ROOT / "specs/batchai.fluentgen.yaml")]
    run("generate", "--language", "csharp", *config, **options)
    for path in Path("large").rglob("*.cs"):
        text = re.sub(r"\n *\{\n", " {\n", path.read_text("utf-8"))
        text = re.sub(r"(?m)^(    )+", lambda found: "\t" * (len(found[0]) // 4), text)
        path.write_text(text, "utf-8-sig", newline="\r\n")
    assert "hand edit" not in run("check", *config, **options)


PROGRAM = """\
using Shop;

var client = new Client();
Console.Write(client.Orders.Define().WithCustomer("Ann").WithNote(" a ").WithGift(true).Twice().Mine());
Console.Write(client.Inner.Orders.CancelAsync("1").IsCompletedSuccessfully);
"""
ADDED = """\
    /// <summary>Repeats the note.</summary>
    public OrderImpl Twice() => WithNote(new StringBuilder().Insert(0, Inner.Note, s_times).ToString());

    private static readonly int s_times = 2;

"""
PARTIAL = """\
namespace Shop.Builders;

public partial class OrderImpl
{
    internal string Mine() => Inner.ToJson();
}
"""


@dotnet.needs_dotnet
@pytest.mark.long
def test_the_merged_sdk_builds_and_runs():
    edit(BUILDER, *TRIMMED)
    edit(BUILDER, "    /// <summary>A note.", ADDED + "    /// <summary>A note.")
    edit(BUILDER, "using Shop", "using System.Text;\nusing Shop")
    Path("sdk/Shop/Builders/OrderImpl.Mine.cs").write_text(PARTIAL)
    Path("sdk/Program.cs").write_text(PROGRAM)
    (call,) = re.findall(r"_session.CallAsync\(s_cancel.*", OPERATIONS.read_text())
    edit(OPERATIONS, call, "Task.FromResult(s_cancel.Method + id);")

    edit("spec.yaml", *GROWN)
    edit("spec.yaml", re.search(r"  /orders/{id}/cancel:\n.*\n.*\n", SPEC)[0], "")
    assert "OrdersOperations.CancelAsync was changed" in run("generate", status=1)
    run("generate", "--on-conflict", "keep")
    dotnet.build(Path("sdk"), "-p:OutputType=Exe")
    said = dotnet.run(Path("sdk"), "Shop")
    assert said == '{"customer":"Ann","note":"aa","gift":true}True'

    built = snapshot()
    assert {"bin", "obj"} <= {path.parts[0] for path in built}
    run("check")
    run("generate", "--fresh")
    assert snapshot() == built
