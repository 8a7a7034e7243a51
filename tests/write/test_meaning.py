"""Spaces, quotes, commas and parentheses are an edit where they mean something, and only there."""

import re

import pytest
from fluentgen.write import old_records, records

JS, CS = "// Note.\nconst a = ", "const string A = "
BLOCK = "def f(a):\n    if a:\n        g(a)\n{}return {}\n"
EDITS = [
    ("a.py", 'A = "log in"\n', 'A = "login"\n'),
    ("a.py", 'A = "a, b"\n', 'A = "a b"\n'),
    ("a.py", 'A = "5"\n', "A = 5\n"),
    ("a.py", 'A = ["a", "b"]\n', 'A = ["a" "b"]\n'),
    ("a.py", "A = (int,)\n", "A = (int)\n"),
    ("a.py", "A = int\n", "A = int,\n"),
    ("a.py", "A = x + y * 1\n", "A = (x + y) * 1\n"),
    ("a.py", "A = f() * y + 1\n", "A = f() * (y + 1)\n"),
    ("a.py", "A = not x or 1\n", "A = not(x or 1)\n"),
    ("a.py", "A = (x or y) and 1\n", "A = x or (y and 1)\n"),
    ("a.py", "A = list\n", "A = list()\n"),
    ("a.py", "A = 1  # no, keep it\n", "A = 1  # no keep it\n"),
    ("a.py", "# A set up, of a\nA = 1\n", "# A set up, of a,\nA = 1\n"),
    ("a.py", 'A = 1\n"""A log in, a."""\n', 'A = 1\n"""A login, a."""\n'),
    ("a.py", BLOCK.format("    ", "1"), BLOCK.format("        ", "1")),
    ("a.md", "One two three log in a.\n", "One two three login a.\n"),
    ("a.md", "```sh\nx y z -a b\n```\n", "```sh\nx y z -ab\n```\n"),
    ("a.toml", 'key = "a, b"\n', 'key = "a b"\n'),
    ("a.json", '{\n  "key": "a b"\n}\n', '{\n  "key": "ab"\n}\n'),
    ("a.xml", "<P>\n  <D>a, b</D>\n</P>\n", "<P>\n  <D>a b</D>\n</P>\n"),
]
SAME = [
    (
        "const a = b ? (c ? d : e) : f;\n",
        "const a = b\n  ? c\n    ? d\n    : e\n  : f\n",
    ),
    ("A = x + y\nB = f() * 2\n", "A = (\n    x + y\n)\nB = (\n    f()\n    * 2\n)\n"),
    ("type A = (B | C)[] | D;\n", "type A =\n  | (\n    | B\n    | C\n  )[]\n  | D\n"),
    ('A = ("a", "it\'s")\n', "A = (\n\t'a',\n\t'it\\'s',\n)\n"),
    ("A = f((1,))\n", "A = f(\n    (1,),\n)\n"),
    ('A = (\n    "a "\n    "b"\n)\n', 'A = "a b"\n'),
    ('const a = { "b": (c: C) => c };\n', "const a = { b: (\n  c: C,\n) => c }\n"),
    ('const a = `${b.join(", ")}`;\n', "const a = `${b.join(', ')}`\n"),
]


def changed_by_the_spec(text):
    """Another version of the last unit of a text, under the same name."""
    return re.sub(r"(?s)(.*)(in|b|5|list|it|a|1)", r"\1\2\2", text, count=1)


@pytest.fixture(params=["today", "0.2.0"])
def first(request, sdk, monkeypatch):
    """Generates files, with the records that one release or the other takes."""

    def old(unit):
        text = unit.head + unit.doc + unit.body + unit.tail
        return records.digest(text), *old_records._old(unit)

    def generate(files):
        with monkeypatch.context() as patch:
            if request.param == "0.2.0":
                patch.setattr(records, "_digests_of", old)
            assert not sdk.run(files=files).conflicts

    return generate


@pytest.mark.parametrize(("path", "generated", "yours"), EDITS)
def test_it_is_kept_or_conflicts(sdk, first, path, generated, yours):
    first({path: generated})
    sdk.write(yours, path)

    assert sdk.conflicts(files={}) == [path]
    changes = sdk.plan(files={path: changed_by_the_spec(generated)})
    assert changes.conflicts or changes.kept
    if path.endswith((".py", ".md", ".toml")):
        sdk.generate(files={path: generated + "\nOther = 2\n"})
        assert sdk.text(path).startswith(yours)


@pytest.mark.parametrize(("generated", "formatted"), SAME)
def test_a_formatter_changes_no_digest(generated, formatted):
    assert records.code_digest(generated) == records.code_digest(formatted)


@pytest.mark.parametrize("start", [JS, CS])
def test_the_strings_and_comments_of_other_languages_count(start):
    ends = ['"a b";', '"ab";', "`a b`;", "`ab`;", "1; // a b", "1; // ab", "/a b/;"]
    ends += ["a | b[];", "(a | b)[];", "a && b || c;", "a && (b || c);"]
    assert len({records.code_digest(start + end) for end in ends}) == len(ends)


def module(value, doc="Of a b."):
    return "".join(f'A{n} = {value}\n"""{doc}"""\n' for n in range(30))


@pytest.mark.parametrize("first", ["today"], indirect=True)
def test_a_formatted_sdk_takes_the_specs_changes(sdk, first):
    first({"a.py": module('"a b"')})
    sdk.write(module("(\n    'a b'\n)"), "a.py")

    sdk.generate(files={"a.py": module('"c d"', "Of c d.")})

    assert sdk.text("a.py") == module('"c d"', "Of c d.")


@pytest.mark.parametrize(
    "new",
    [module('f("a b", c="d")'), module('f("a b")', "Of c d.")],
    ids=["code", "doc"],
)
def test_a_formatted_sdk_takes_additions_and_new_documentation(sdk, first, new):
    first({"a.py": module('f("a b")')})
    sdk.write(module("f(\n    'a b',\n)"), "a.py")

    sdk.generate(files={"a.py": new})

    assert sdk.text("a.py") == new


@pytest.mark.parametrize("new", ['f("a b")', 'f("a b", c="d")', 'f("c d")'])
def test_a_formatter_does_not_hide_an_edit(sdk, first, new):
    formatted = module("f('a b')")
    first({"a.py": module('f("a b")')})
    sdk.write(formatted.replace("a b", "ab", 1), "a.py")

    changes = sdk.plan(files={"a.py": module(new)})

    assert changes.kept if new == 'f("a b")' else changes.conflicts


def test_the_formatted_runtime_of_an_old_release_is_replaced(sdk, first):
    old = (
        '_IF_IT_KEEPS = (\n    "If the service keeps what the body leaves out, give the '
        'operation `update: patch` "\n    "in fluentgen.yaml."\n)\n'
    )
    first({"a.py": old})
    sdk.write(old.replace('"', "'"), "a.py")

    sdk.generate(files={"a.py": "A = 1\n"})

    assert sdk.text("a.py") == "A = 1\n"
