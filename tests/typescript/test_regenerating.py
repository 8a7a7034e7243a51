"""A real TypeScript SDK through its life: edits by hand, formatters, changes to the spec."""

import contextlib
import json
import re
import shutil
from pathlib import Path

import pytest
from fluentgen.targets.typescript.editor import TypeScriptEditor

from tests.csharp.test_regenerating import NOTE, edit, run, snapshot
from tests.csharp.test_regenerating import SPEC as SHOP
from tests.sdk import ROOT
from tests.typescript import node

SPEC = SHOP + """\
        state: {type: string, enum: [open, 'is "paid"']}
        abstract: {type: string}
        in_reply_to: {type: string}
        $ref: {type: string, default: 'a "b"'}
"""
BUILDER = Path("sdk/src/builders/order-impl.ts")
MODEL = Path("sdk/src/models/order.ts")
OPERATIONS = Path("sdk/src/inner/orders-operations.ts")
TRIMMED = '["note"], value);', '["note"], value.trim());'
GROWN = NOTE, NOTE.replace("A note", "Any remark") + "        gift: {type: boolean}\n"
CANCEL = re.search(r"  /orders/{id}/cancel:\n.*\n.*\n", SPEC)[0]
TWICE = """\
  #times = 2;

  /** Repeats the note. */
  twice(): this {
    return this.withNote(basename(this.inner.note ?? "").repeat(this.#times));
  }

"""


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    with contextlib.chdir(folder):
        Path("spec.yaml").write_text(SPEC)
        run("generate", "--language", "typescript")
    return folder


@pytest.fixture(autouse=True)
def _in_a_project(original, tmp_path):
    with contextlib.chdir(shutil.copytree(original, tmp_path / "project")):
        yield


def add_member(path, text):
    edit(path, "  // GENMHASH", text + "  // GENMHASH")


def outline(unit):
    return [(e.name, e.text, e.gap, e.doc, e.mark) for e in unit.walk()][1:]


def test_splitting_finds_what_parsing_does():
    editor = TypeScriptEditor()
    paths = [*Path("sdk").rglob("*.ts"), *ROOT.glob("generated/*/src/[!r]*/*.ts")]
    for path in paths:
        text = path.read_text("utf-8")
        parsed = editor.parse(path.name, text)
        assert outline(editor.split(path.name, text)) == outline(parsed), path
        assert parsed.text == text
        assert [
            e.name for e in parsed.walk() if e.mark not in ("", e.code and e.code.hash)
        ] == []


def test_a_name_that_looks_like_a_keyword_is_read():
    code = "class A {\n  accessor(using: 1) {\n    return f(using, [using]);\n  }\n}\n"
    *_, method = TypeScriptEditor().parse("a.ts", code).walk()
    assert (method.name, method.names) == ("accessor", {"accessor", "using", "f"})


def test_an_edit_outlives_a_change_to_the_spec():
    edit(BUILDER, *TRIMMED)
    run("check")
    edit("spec.yaml", *GROWN)
    before = snapshot()
    assert "+  withGift(value: boolean): this {" in run("check", status=1)
    assert snapshot() == before
    run("generate")
    run("check")
    for text in ("value.trim()", "Any remark.", "withGift"):
        assert text in BUILDER.read_text()


@pytest.mark.parametrize("side", ["keep", "overwrite"])
def test_a_conflict_writes_nothing_until_it_is_settled(side):
    edit(BUILDER, *TRIMMED)
    edit("spec.yaml", "note: {type: string", "note: {type: boolean")
    before = snapshot()
    said = run("generate", status=1)
    assert re.search(r"order-impl.ts:\d+:1: conflict: OrderImpl.withNote was", said)
    assert "value.trim()" in said and "withNote(value: boolean)" in said
    assert snapshot() == before
    run("generate", "--on-conflict", side)
    assert BUILDER.read_text().count("withNote(") == 1
    assert ("value.trim()" in BUILDER.read_text()) == (side == "keep")


def test_any_other_edit_stays_too():
    edits = [
        (MODEL, "pageSize?: number;", "pageSize?: 10 | 20;"),
        (MODEL, "  customer: string;\n", "  customer: string;\n  mine?: string;\n"),
        (BUILDER, "Sends the definition.", "My words."),
        (BUILDER, "  // GENMHASH", "  calls = 0;\n\n  // GENMHASH"),
        (OPERATIONS, '"POST"', '"PUT"'),
        (
            "sdk/src/index.ts",
            '/version.ts";\n',
            '/version.ts";\nexport const MINE = 1;\n',
        ),
        ("sdk/src/runtime/options.ts", "option ${name}", "option  ${name}"),
        (
            "sdk/package.json",
            '"build": "tsc",',
            '"build": "tsc",\n    "test": "node --test",',
        ),
        ("sdk/README.md", "## Errors\n", "## Errors\n\nWrite to us.\n"),
        ("sdk/.gitignore", "/dist/", "/dist/\n*.tgz"),
    ]
    for each in edits:
        edit(*each)
    edit("spec.yaml", *GROWN)
    edit("spec.yaml", "version: '1'", "version: '1', description: Sells.")
    assert f"{len(edits)} hand edits kept" in run("generate")
    for path, _, new in edits:
        assert new in Path(path).read_text("utf-8")
    assert "gift?: boolean" in MODEL.read_text()
    assert json.loads(Path("sdk/package.json").read_text())["description"] == "Sells."
    run("check")


@pytest.mark.parametrize(
    ("code", "change", "problem"),
    [
        (
            'this.inner.orders.cancel("a")',
            (CANCEL, ""),
            "uses `OrdersOperations.cancel`",
        ),
        ("this.orders.get()", GROWN, "calls `get` with arguments that it does not"),
    ],
)
def test_a_kept_edit_that_would_not_compile_is_reported(code, change, problem):
    add_member("sdk/src/client.ts", f"  mine() {{\n    return {code};\n  }}\n\n")
    edit("spec.yaml", *change)
    said = run("generate", status=1)
    assert "Client.mine " in said and problem in said


def test_a_file_of_your_own_that_imports_what_is_gone_is_reported():
    code = 'import type { OrderState } from "./models/order.ts";\n'
    Path("sdk/src/mine.ts").write_text(code + "export let state: OrderState;\n")
    run("check")
    edit("spec.yaml", re.search(" +state:.*\n", SPEC)[0], "")
    assert "needs `OrderState`, which the SDK no longer" in run("generate", status=1)


def test_an_added_method_conflicts_with_a_newcomer():
    add_member(BUILDER, "  withGift(): this {\n    return this;\n  }\n\n")
    edit("spec.yaml", *GROWN)
    assert "OrderImpl.withGift was added by hand" in run("generate", status=1)


def test_a_syntax_error_is_a_conflict_with_its_line():
    edit(BUILDER, '["note"], value);', '["note"], value;')
    line = BUILDER.read_text().partition("value;")[0].count("\n") + 1
    assert f"cannot be read (line {line}:" in run("generate", status=1)


def test_the_lock_keeps_names():
    edit("spec.yaml", NOTE, NOTE + "        PageSize: {type: string}\n")
    run("generate")
    run("generate", "--language", "typescript", output="fresh")
    assert "withPageSize(value: number" in BUILDER.read_text()
    assert "withPageSize(value: string" in Path("fresh", *BUILDER.parts[1:]).read_text()


@node.needs_node
@pytest.mark.parametrize(
    "style",
    [
        "",
        "--no-semi --single-quote --use-tabs --trailing-comma=none --arrow-parens=avoid "
        "--quote-props=consistent --print-width=120 --end-of-line=crlf",
    ],
    ids=["default", "other"],
)
@pytest.mark.long
def test_a_run_of_prettier_is_no_edit(style):
    before = snapshot()
    assert node.tool("sdk", "prettier", "--write", *style.split(), ".").returncode == 0
    formatted = snapshot()
    assert formatted != before
    assert "hand edit" not in run("generate")
    assert snapshot() == formatted
    edit("spec.yaml", *GROWN)
    edit("spec.yaml", "enum: [open,", "enum: [lost, open,")
    edit("spec.yaml", CANCEL, "")
    assert "hand edit" not in run("generate")
    assert '"lost"' in MODEL.read_text() and "cancel" not in OPERATIONS.read_text()


@node.needs_node
def test_the_merged_sdk_compiles_and_runs():
    edit(BUILDER, *TRIMMED)
    add_member(BUILDER, TWICE)
    edit(BUILDER, "import ", 'import { basename } from "../mine.ts";\nimport ')
    mine = 'export const basename = (path: string) => path.replace("/", "");\n'
    Path("sdk/src/mine.ts").write_text(mine)
    (call,) = re.findall(r"this._session.call\(CANCEL.*", OPERATIONS.read_text())
    edit(OPERATIONS, call, "Promise.resolve(console.log(CANCEL.method, id));")
    edit("spec.yaml", *GROWN)
    edit("spec.yaml", CANCEL, "")
    assert "OrdersOperations.cancel was changed" in run("generate", status=1)
    run("generate", "--on-conflict", "keep")
    Path("sdk/src/main.ts").write_text("""\
import { Client } from "./index.ts";
const client = new Client();
const order = client.orders.define().withCustomer("Ann").withNote(" /a ").withGift(true);
console.log(JSON.stringify(order.twice().inner));
await client.inner.orders.cancel("1");
""")
    assert node.compile_errors("sdk") == {}
    said = node.run("sdk", "src/main.ts")
    assert said == '{"customer":"Ann","note":"aa","gift":true}\nPOST 1\n'


def with_templates(**templates):
    for name, text in templates.items():
        Path("mine", name).parent.mkdir(parents=True, exist_ok=True)
        Path("mine", name).write_text(text)
    Path("fluentgen.yaml").write_text("version: 1\ntemplates: mine\n")


EXTENDED = """\
{% extends "sdk/impl.ts.jinja" %}
{% block setters %}
{{ super() }}
  // GENMHASH
  describe(): string {
    return CODE;
  }
{% endblock %}
"""


def test_a_template_adds_a_method_to_every_builder():
    code = EXTENDED.replace("CODE", "{{ builder.name | literal }}")
    with_templates(**{"sdk/impl.ts.jinja": code})
    run("check", status=1)
    run("generate")
    assert '  describe(): string {\n    return "OrderImpl";' in BUILDER.read_text()


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("sdk/impl.ts.jinja", EXTENDED.replace("CODE", "1 +* 2"), 6),
        ("runtime/pager.ts", "export const a = 1;\nexport const = ;\n", 2),
        ("package.json.jinja", '{\n  "name": {{ name }}\n}\n', 2),
    ],
    ids=["sdk", "runtime", "package"],
)
def test_code_from_a_template_that_does_not_parse_is_refused(name, text, line):
    with_templates(**{name: text})
    before = snapshot()
    assert f"mine/{name}:{line}:" in run("generate", status=2)
    assert snapshot() == before


def test_a_release_raises_the_version_everywhere():
    config = "version: 1\nspec: spec.yaml\noutput: sdk\npackage_version: 0.1.0\n"
    Path("fluentgen.yaml").write_text(config)
    shutil.copy("spec.yaml", "old.yaml")
    edit(BUILDER, *TRIMMED)
    edit("spec.yaml", *GROWN)
    assert "0.1.0 -> 0.2.0" in run("release", spec="old.yaml")
    assert json.loads(Path("sdk/package.json").read_text())["version"] == "0.2.0"
    assert '"0.2.0"' in Path("sdk/src/version.ts").read_text()
    assert "Order.gift" in Path("sdk/CHANGELOG.md").read_text()
    assert "value.trim()" in BUILDER.read_text()
