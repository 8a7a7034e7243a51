"""What becomes of each kind of hand edit when the SDK is generated again."""

import random
import subprocess
import sys

import black
import pytest
from fluentgen.targets.python.editor import PythonEditor

from tests.write.helpers import CLOCK, JOBS, METHODS, README, RUNTIME, Sdk, output

GROWN = {"cancel": ("return str(Fraction(1, 2))", "Cancel a job.")}
RELISTED = {"list": ('return "all"', "List jobs.")}
MINE = '\n    def mine(self) -> str:\n        return "mine"\n'


def is_black_clean(text):
    return black.format_str(text, mode=black.Mode()) == text


def test_an_untouched_method_gets_the_new_text(sdk):
    changes = sdk.generate(**RELISTED)
    assert changes.written == ["fluentgen.lock", JOBS]
    assert sdk.jobs().list() == "all"


EDITS = {
    "body": ('return "listed"', 'return "mine"'),
    "comment": ('return "listed"', 'return "listed"  # mine'),
    "comment below": ('return "listed"\n', 'return "listed"\n        # mine\n'),
    "comment above": ("    def list(", "    # mine\n    def list("),
    "decorator": ("    def list(", "    @classmethod\n    def list("),
    "signature": ("def list(self, *,", "def list(self, *, mine: int = 0,"),
    "no docstring": ('"""List jobs."""\n        return "listed"', 'return "mine"'),
    "above docstring": ('"""List jobs."""', 'mine = 1\n        """List jobs."""'),
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_an_edited_method_stays_until_the_spec_changes_it(sdk, edit):
    sdk.edit(*edit)
    before = sdk.snapshot()
    changes = sdk.generate()
    assert [str(place) for place in changes.kept] == [f"{JOBS}: Jobs.list"]
    assert sdk.snapshot() == before

    mark = "classmethod" if "classmethod" in edit[1] else "mine"
    for spec in (
        GROWN,
        {"list": ('return "listed"', "Other words.")},
        {"list": ('return "listed"', "Third words."), "get": None, "field": "float"},
        {},
    ):
        sdk.generate(**spec)
        assert sdk.text().count(mark) == 1
    assert sdk.conflicts(**RELISTED) == ["Jobs.list"]
    assert sdk.conflicts(list=None) == ["Jobs.list"]


def test_a_kept_method_gets_the_new_documentation(sdk):
    sdk.edit(*EDITS["body"])
    sdk.generate(list=('return "listed"', "Other words."))
    assert (sdk.jobs().list(), sdk.jobs().list.__doc__) == ("mine", "Other words.")


def test_a_conflict_shows_both_versions(sdk):
    sdk.edit(*EDITS["body"])
    (conflict,) = sdk.run(**RELISTED).conflicts
    line = sdk.text().split(sdk.method("list"))[0].count("\n") + 1
    assert str(conflict).startswith(f"{JOBS}:{line}:1: conflict: Jobs.list was changed")
    assert 'return "mine"' in str(conflict)
    assert 'return "all"' in str(conflict)


@pytest.mark.parametrize(("side", "result"), [("keep", "mine"), ("overwrite", "all")])
def test_settling_a_conflict_spares_other_edits(sdk, side, result):
    sdk.edit(*EDITS["body"])
    sdk.edit("return DELETE", 'return "spared"')
    assert len(sdk.generate(side, **RELISTED).settled) == 1
    sdk.generate(**RELISTED, **GROWN)
    assert (sdk.jobs().list(), sdk.jobs().delete()) == (result, "spared")


def test_keep_lasts_until_the_spec_changes_the_method_again(sdk):
    sdk.edit(*EDITS["body"])
    sdk.generate("keep", **RELISTED)
    assert sdk.conflicts(list=('return "third"', "List jobs.")) == ["Jobs.list"]


def test_identical_results_never_conflict(sdk):
    sdk.edit('return "listed"', "return 'all'")
    sdk.edit("size: int", "size: float")
    sdk.edit("size: int", "size: float")
    sdk.generate(**RELISTED, field="float")
    assert sdk.text() == output(**RELISTED, field="float").files[JOBS].text


def test_a_kept_method_keeps_what_it_needs(sdk):
    sdk.edit("return DELETE", 'return DELETE + str(Decimal("2"))')
    gone = {"delete": None, "get": None}
    assert sdk.conflicts(**gone) == ["Jobs.delete"]
    sdk.generate("keep", **gone)
    for spec in (gone | GROWN, gone | RELISTED, gone):
        sdk.generate(**spec)
        assert sdk.jobs().delete() == "delete2"
        assert not hasattr(sdk.jobs(), "get")
        assert is_black_clean(sdk.text())
    assert "Fraction" not in sdk.text()


def test_a_helper_stays_with_the_method_that_uses_it(sdk):
    sdk.edit("class Jobs:", 'def shout():\n    return "HEY"\n\n\nclass Jobs:')
    sdk.edit('return "listed"', "return shout()")
    for spec in ({}, GROWN, {"delete": None}):
        sdk.generate(**spec)
        assert sdk.jobs().list() == "HEY"
        assert is_black_clean(sdk.text())


def test_added_methods_imports_and_files_stay(sdk):
    sdk.edit(sdk.method("get"), sdk.method("get") + MINE)
    sdk.edit("from decimal", "import json  # noqa: F401\nfrom decimal")
    sdk.edit("import Path", "import Path, PurePath")
    sdk.write(sdk.text() + "\n\nimport os as late\n")
    sdk.write("x = 1\n", "sdk/mine.py")
    assert not sdk.generate()
    for spec in (GROWN, {"get": None}, {}):
        sdk.generate(**spec)
        assert sdk.jobs().mine() == "mine"
        assert "\nimport json  # noqa: F401\n" in sdk.text()
        assert "\n    from pathlib import PurePath\n" in sdk.text()
        assert sdk.text().endswith("\nimport os as late\n")
        assert ("Decimal" in sdk.text()) == ("get" not in spec)
        assert is_black_clean(sdk.text())
    assert sdk.text("sdk/mine.py") == "x = 1\n"


def test_a_copy_of_a_generated_method_is_an_added_one(sdk):
    original = sdk.method("list")
    sdk.edit(original, original + "\n" + original.replace("def list", "def mine"))
    assert not sdk.generate()
    sdk.generate(**GROWN, **RELISTED)
    assert (sdk.jobs().mine(), sdk.jobs().list()) == ("listed", "all")


def test_a_second_definition_of_a_name_stays_in_its_place(sdk):
    stub = "    @staticmethod\n    def list(): ...\n\n"
    sdk.edit(sdk.method("list"), stub + sdk.method("list"))
    sdk.generate(**RELISTED)
    assert stub + sdk.method("list") in sdk.text()
    assert sdk.jobs().list() == "all"


def test_a_newcomer_conflicts_with_an_added_method_unless_identical(sdk):
    head = "\n    def cancel(self, *, at: Path | None = None) -> str:\n"
    code = f'{head}        """Cancel."""\n        return "mine"\n'
    sdk.edit(sdk.method("list"), sdk.method("list") + code)
    assert sdk.conflicts(**GROWN) == ["Jobs.cancel"]
    sdk.generate(cancel=('return "mine"', "Cancel."))
    assert sdk.is_as_generated()


def test_an_added_import_may_not_take_a_generated_name(sdk):
    sdk.edit("from decimal", "from numbers import Real as Fraction\nfrom decimal")
    assert sdk.conflicts(**GROWN) == ["from numbers import Real as Fraction"]
    assert sdk.run("keep", **GROWN).conflicts
    sdk.generate("overwrite", **GROWN)
    assert sdk.jobs().cancel() == "1/2"


def test_an_import_that_an_edit_made_unused_may_go(sdk):
    sdk.write(sdk.text().replace('str(Decimal("1"))', '"1"'))
    sdk.edit("from decimal import Decimal\n", "")
    assert not sdk.generate()


def test_a_deleted_method_stays_deleted_until_the_spec_changes_it(sdk):
    sdk.edit("\n" + sdk.method("list"), "")
    assert not sdk.generate()
    sdk.generate(**GROWN, get=("return DELETE", "Other words."), delete=None)
    assert sdk.jobs().cancel() == "1/2"
    assert not hasattr(sdk.jobs(), "list")
    assert is_black_clean(sdk.text())
    assert sdk.conflicts(**RELISTED) == ["Jobs.list"]
    sdk.generate("overwrite", **RELISTED)
    assert sdk.jobs().list() == "all"


@pytest.mark.parametrize("classes", [1, 2])
def test_deleting_what_the_spec_removes_is_no_conflict(sdk, classes):
    sdk.write(sdk.text().replace("\n" + sdk.method("list"), "", classes))
    sdk.generate(list=None)
    assert sdk.is_as_generated()


@pytest.mark.parametrize("is_edited", [False, True])
def test_a_method_whose_hash_was_removed_follows_the_same_rules(sdk, is_edited):
    sdk.edit(sdk.method("list"), sdk.method("list").split("\n", 1)[1])
    if is_edited:
        sdk.edit(*EDITS["body"])
    assert not sdk.generate()
    if is_edited:
        sdk.generate(**GROWN)
        assert sdk.jobs().list() == "mine"
        assert sdk.conflicts(**RELISTED) == ["Jobs.list"]
    else:
        sdk.generate(**RELISTED)
        assert sdk.jobs().list() == "all"


def test_a_docstring_merges_apart_from_its_code(sdk):
    sdk.edit("List jobs.", "My words.")
    sdk.generate(**RELISTED, get=('return str(Decimal("1"))', "Other words."))
    assert (sdk.jobs().list(), sdk.jobs().list.__doc__) == ("all", "My words.")
    assert sdk.jobs().get.__doc__ == "Other words."
    assert sdk.conflicts(list=('return "all"', "Other words.")) == ["Jobs.list"]


OTHER_EDITS = {
    "field": (JOBS, "size: int", "size: bool"),
    "added field": (JOBS, '"""Size."""\n', '"""Size."""\n    mine: int\n'),
    "field docstring": (JOBS, "Size.", "Mine."),
    "class docstring": (JOBS, "All jobs.", "Mine."),
    "module docstring": (JOBS, "Jobs.", "Mine."),
    "base": (JOBS, "class Jobs:", "class Jobs(dict):"),
    "constant": (JOBS, '"delete"', '"mine"'),
    "space in a string": (JOBS, '"delete"', '"del ete"'),
    "comment": (JOBS, "class Jobs:", "# mine\nclass Jobs:"),
    "comment on a field": (JOBS, "    size:", "    # mine\n    size:"),
    "header": (JOBS, '"""Jobs."""', '# mine\n"""Jobs."""'),
    "directive": (JOBS, "  # type: ignore[assignment]", ""),
    "import comment": (JOBS, "import Decimal", "import Decimal  # mine"),
    "replaced import": (JOBS, "from decimal", "from _decimal"),
    "twice": (JOBS, "class Jobs:", "print()\nprint()\n\n\nclass Jobs:"),
    "one line": (JOBS, "class Jobs:", "a = 1; b = [\n2]\n\n\nclass Jobs:"),
    "function": (JOBS, "class Jobs:", "def mine(): ...\n\n\nclass Jobs:"),
    "class": (JOBS, "class Jobs:", f"class Mine:{MINE}\n\nclass Jobs:"),
    "runtime": (RUNTIME, ">12", ">13"),
    "runtime method": (RUNTIME, '>12}"\n', f'>12}}"\n{MINE}'),
    "runtime comment": (RUNTIME, "Whole", "Half"),
    "readme": ("README.md", "# SDK", "# Mine"),
    "example": ("README.md", "hello", "mine"),
}


@pytest.mark.parametrize(("path", "old", "new"), OTHER_EDITS.values(), ids=OTHER_EDITS)
def test_any_edit_stays_while_the_rest_of_its_file_changes(sdk, path, old, new):
    sdk.edit(old, new, path)
    changes = sdk.generate()
    assert changes.kept and not changes

    files = {RUNTIME: CLOCK + "\n\nZONE = 0\n", "README.md": README + "\n## More\n"}
    sdk.generate(**GROWN, files=files)
    assert sdk.text(path) == output(files, **GROWN).files[path].text.replace(
        old, new, 1
    )


@pytest.mark.parametrize(("side", "kind"), [("keep", "bool"), ("overwrite", "float")])
def test_a_conflict_over_a_field_spares_the_rest_of_its_file(sdk, side, kind):
    sdk.edit("size: int", "size: bool")
    sdk.edit(*EDITS["body"])
    assert sdk.conflicts(field="float") == ["Jobs.size"]
    sdk.generate(side, field="float", **GROWN)
    jobs = sdk.jobs()
    assert (jobs.list(), jobs.cancel()) == ("mine", "1/2")
    assert jobs.__annotations__["size"] == kind


def test_a_lost_import_comes_back(sdk):
    sdk.edit("from decimal import Decimal\n", "")
    sdk.generate()
    assert sdk.is_as_generated()


@pytest.mark.parametrize("damage", ["class Jobs", "\0class Jobs:"])
def test_only_overwrite_settles_a_syntax_error(sdk, damage):
    sdk.edit("class Jobs:", damage)
    assert sdk.conflicts() == sdk.conflicts(on_conflict="keep") == [JOBS]
    sdk.generate("overwrite")
    assert sdk.is_as_generated()


def test_a_syntax_error_is_named(sdk):
    sdk.edit("class Jobs:", "class Jobs")
    line = sdk.text().split("class Jobs")[0].count("\n") + 1
    assert f"cannot be read (line {line}: " in str(sdk.run().conflicts[0])


def kept_over_a_change(sdk):
    sdk.edit(*EDITS["body"])
    sdk.generate("keep", **RELISTED)


def test_keep_gives_a_warning_until_the_next_edit(sdk):
    kept_over_a_change(sdk)
    (warning,) = sdk.generate(**RELISTED, **GROWN).warnings
    assert (warning.member, '"all"' in warning.generated) == ("Jobs.list", True)
    sdk.edit('"mine"', '"all mine"')
    changes = sdk.generate(**RELISTED, **GROWN)
    assert (changes.warnings, bool(changes)) == ([], False)


@pytest.mark.parametrize("way", ["delete", "undo"])
def test_the_generated_version_of_what_was_kept_can_be_had_again(sdk, way):
    kept_over_a_change(sdk)
    sdk.edit(*((sdk.method("list"), "") if way == "delete" else EDITS["body"][::-1]))
    sdk.generate(**RELISTED)
    assert sdk.text() == output(**RELISTED).files[JOBS].text


def test_a_deletion_that_was_kept_is_named_and_can_be_undone(sdk):
    sdk.edit("\n" + sdk.method("list"), "")
    sdk.generate("keep", **RELISTED)
    assert [each.member for each in sdk.plan(**RELISTED).warnings] == ["Jobs.list"]
    sdk.generate("overwrite", **RELISTED)
    assert sdk.is_as_generated()


def test_a_late_import_stays_above_the_code_that_needs_it(sdk):
    late = "import logging\n\nlog = logging.getLogger(DELETE)\n\n\nclass Jobs:"
    sdk.edit("class Jobs:", late)
    sdk.edit('return "listed"', "return log.name")
    sdk.generate(**GROWN)
    assert sdk.jobs().list() == "delete"


def test_names_added_to_a_generated_import_stay(sdk):
    sdk.edit("import Decimal", "import Context, Decimal")
    commented = "from os import (\n    name,  # one\n    sep,  # two\n)\n"
    sdk.edit("from typing", commented + "from typing")
    for spec in (GROWN, {"get": None}, {}):
        sdk.generate(**spec)
        assert "from decimal import Context\n" in sdk.text()
        assert sdk.text().count("import Decimal") == ("get" not in spec)
        assert commented in sdk.text() and sdk.text().count("# one") == 1


@pytest.mark.parametrize("spec", [{"classes": ["AsyncJobs"]}, {"files": {JOBS: None}}])
@pytest.mark.parametrize(
    "edit", [EDITS["body"], ('return "listed"\n', f'return "listed"\n{MINE}')]
)
def test_edits_do_not_vanish_with_their_class_or_file(sdk, spec, edit):
    sdk.edit(*edit)
    assert sdk.conflicts(**spec) == [JOBS if "files" in spec else "Jobs"]
    sdk.generate("keep", **spec)
    assert "mine" in sdk.text()


def reformat(folder):
    style = "format = {quote-style = 'single', indent-style = 'tab'}"
    ruff = [sys.executable, "-m", "ruff"]
    options = ["--isolated", "--no-cache", "--quiet", "--line-length=30", str(folder)]
    sort = ["--select=I", "--fix", "--config", "lint.isort.length-sort = true"]
    subprocess.run([*ruff, "check", *sort, *options], check=True)
    subprocess.run([*ruff, "format", "--config", style, *options], check=True)


def test_reformatting_is_no_edit(sdk):
    before = sdk.snapshot()
    reformat(sdk.folder)
    assert all(sdk.snapshot()[path] != before[path] for path in (JOBS, RUNTIME))
    changes = sdk.generate()
    assert (bool(changes), changes.kept) == (False, [])
    changes = sdk.generate(**GROWN, get=None, files={RUNTIME: None})
    assert changes.removed == [RUNTIME]
    assert sdk.text() == output(**GROWN, get=None).files[JOBS].text


def test_a_kept_method_is_indented_to_fit_but_not_its_strings(sdk):
    sdk.edit('return "listed"', 'return """a\n\tb # c"""')
    reformat(sdk.folder)
    sdk.generate(**GROWN, list=('return "listed"', "Other words."))
    assert sdk.jobs().list() == "a\n\tb # c"


def test_a_file_keeps_its_line_endings_byte_order_mark_and_mode(sdk):
    for path in [*output().files, "fluentgen.lock"]:
        sdk.write("\ufeff" + sdk.text(path).replace("\n", "\r\n"), path)
    assert not sdk.generate()
    assert sdk.is_as_generated()
    (sdk.folder / JOBS).chmod(0o754)
    mode = (sdk.folder / JOBS).stat().st_mode
    sdk.generate(**GROWN)
    text = "\ufeff" + output(**GROWN).files[JOBS].text.replace("\n", "\r\n")
    assert sdk.snapshot()[JOBS] == text.encode()
    assert (sdk.folder / JOBS).stat().st_mode == mode
    assert b"\r\n" in sdk.snapshot()["fluentgen.lock"]


def test_only_the_files_that_a_person_changed_are_parsed(sdk, monkeypatch):
    parsed, parse = set(), PythonEditor.parse
    monkeypatch.setattr(
        PythonEditor, "parse", lambda *given: parsed.add(given[1]) or parse(*given)
    )
    sdk.generate(**GROWN, files={RUNTIME: CLOCK.replace("12", "13")})
    assert not parsed
    sdk.edit(*EDITS["body"])
    sdk.generate()
    assert parsed == {JOBS}


def test_hundreds_of_changes_around_an_edit(sdk):
    def many(doc, count):
        return {f"m{n}": (f'return "{n}"', f"{doc} {n}.") for n in range(count)}

    sdk.generate(**many("Old", 100))
    sdk.edit(*EDITS["no docstring"])
    sdk.edit('return "7"\n', f'return "7"\n{MINE}')
    sdk.edit("\n" + sdk.method("m99"), "")
    sdk.generate(**many("New", 200) | {"m99": ('return "99"', "Old 99.")})
    jobs = sdk.jobs()
    assert (jobs.list(), jobs.mine(), jobs.m199()) == ("mine", "mine", "199")
    assert not hasattr(jobs, "m99")


@pytest.mark.parametrize("seed", range(12))
def test_random_histories_follow_the_table(tmp_path, seed):
    """Against a plain record of who changed which method."""
    chance = random.Random(seed)
    sdk = Sdk(tmp_path)
    spec = dict.fromkeys(METHODS) | {n: (f'return "{n}"', "Doc.") for n in "abcdef"}
    sdk.generate(**spec)
    mine = {}
    for step in range(8):
        name = chance.choice("abcdef")
        if spec[name] and name not in mine:
            mine[name] = f"mine {step}"
            sdk.edit(spec[name][0], f'return "{mine[name]}"')
        before = dict(spec)
        for name in chance.sample("abcdef", 2):
            body = spec[name][0] if spec[name] else f'return "{name} back {step}"'
            spec[name] = chance.choice(
                [None, (body, f"Doc {step}."), (f'return "{name}{step}"', "Doc.")]
            )
        clashes = {n for n in mine if (before[n] or [0])[0] != (spec[n] or [0])[0]}
        side = chance.choice(["keep", "overwrite"])
        settled = sdk.generate(side, **spec).settled
        assert {found.member for found in settled} == {f"Jobs.{n}" for n in clashes}
        if side == "overwrite":
            mine = {name: text for name, text in mine.items() if name not in clashes}
        jobs = sdk.jobs()
        for name in "abcdef":
            expected = mine.get(name) or (spec[name] and spec[name][0].split('"')[1])
            assert getattr(jobs, name, lambda: None)() == expected
