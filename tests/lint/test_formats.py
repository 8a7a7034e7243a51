import json

from fluentgen.core.diagnostics import Diagnostic, Origin
from fluentgen.lint.formats import as_annotations, as_json, as_text
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.read.helpers import parse


def problem(text="a:\r\n  b: 1\r\n", pointer="/a/b", name="x,y.yaml"):
    return Diagnostic("code", "100% wrong", Origin(parse(text, name), pointer), "Fix.")


def test_text_shows_the_offending_line():
    assert as_text([problem()]).splitlines() == [
        "x,y.yaml:2:3: error: 100% wrong [code]",
        "  at #/a/b",
        "  Fix.",
        "  2 |   b: 1",
        "    |   ^",
        "",
        "1 error, 0 warnings.",
    ]


def test_a_minified_spec_shows_only_the_part_around_the_problem():
    text = json.dumps({"a": "x" * 5000, "b": 1, "c": "x" * 5000})
    line, caret = as_text([problem(text, "/b")]).splitlines()[3:5]
    assert len(line) < 120 and line[caret.index("^") :].startswith('"b": 1')


def test_json():
    entry = {
        "severity": "error",
        "code": "code",
        "message": "100% wrong",
        "mend": "Fix.",
    }
    entry |= {"file": "x,y.yaml", "line": 2, "column": 3, "pointer": "/a/b"}
    assert json.loads(as_json([problem()])) == {
        "errors": 1,
        "warnings": 0,
        "problems": [entry],
    }


def test_annotations():
    first = as_annotations([problem()]).splitlines()[0]
    assert (
        first == "::error file=x%2Cy.yaml,line=2,col=3,title=code::100%25 wrong%0AFix."
    )


PIECES = ["\n", "\r", "\u2028", " ", "::add-mask::", "##[error]", "%0A", "\x1b[2J", "a"]


@settings(derandomize=True, max_examples=80, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join))
def test_spec_text_is_never_a_workflow_command(text):
    source = parse(json.dumps({text: 1}), text)
    problems = [Diagnostic("code", text, Origin(source).child(text), text)]
    for render, commands in ((as_text, 0), (as_json, 0), (as_annotations, 1)):
        output = render(problems)
        lines = output.splitlines()
        assert sum(line.lstrip().startswith("::") for line in lines) == commands
        assert "##[" not in output and "\x1b" not in output
    assert json.loads(as_json(problems))["problems"][0]["message"] == text
