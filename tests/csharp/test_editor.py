"""What becomes of each kind of hand edit to C# when the SDK is generated again."""

import random
import re

import pytest

from tests.csharp.tiny import JOBS, METHODS, RUNTIME, Sdk, output

LIST = METHODS["list"][0]
GROWN = {"cancel": ("Cancel()", 'return "cancelled";', "Cancels.")}
RELISTED = {"list": (LIST, 'return "all";', "Lists jobs.")}
REWORDED = {"list": (LIST, 'return "listed";', "Other words.")}
MINE = '\n    /// <summary>Mine.</summary>\n    public string Mine() => "mine";\n'


@pytest.fixture
def sdk(tmp_path):
    made = Sdk(tmp_path / "out")
    made.generate()
    return made


EDITS = {
    "body": ('"listed"', '"mine"'),
    "comment": ('"listed";', '"listed"; // mine'),
    "comment after": ('"listed";\n    }', '"listed";\n    } /* mine */'),
    "attribute": ("public string List", '[Obsolete("mine")]\n    public string List'),
    "signature": ("List(int? top", "List(int mine, int? top"),
    "arrow": ('\n    {\n        return "listed";\n    }', ' => "mine";'),
    "directive": ('return "listed";', '#warning mine\n        return "listed";'),
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_an_edited_method_stays_until_the_spec_changes_it(sdk, edit):
    sdk.edit(*edit)
    edited, before = sdk.text(), sdk.snapshot()
    assert [str(place) for place in sdk.generate().kept] == [f"{JOBS}: Jobs.List"]
    assert sdk.snapshot() == before
    for spec in (GROWN, REWORDED, REWORDED | {"by_id": None}, {}):
        sdk.generate(**spec)
        assert sdk.text().count("mine") == 1
        assert ("Other words." in sdk.text()) == ("list" in spec)
    assert sdk.text() == edited
    resigned = {"list": ("List(long top)", *METHODS["list"][1:])}
    for spec in (RELISTED, resigned, {"list": None}):
        assert sdk.conflicts(**spec) == ["Jobs.List"]


def test_a_conflict_shows_both_versions(sdk):
    sdk.edit(*EDITS["body"])
    (conflict,) = sdk.run(**RELISTED).conflicts
    line = sdk.text().split("/// <summary>Lists")[0].count("\n") + 2
    assert str(conflict).startswith(f"{JOBS}:{line}:1: conflict: Jobs.List was changed")
    assert 'return "mine"' in str(conflict)
    assert 'return "all"' in str(conflict)


@pytest.mark.parametrize(("side", "result"), [("keep", "mine"), ("overwrite", "all")])
def test_settling_a_conflict_spares_other_edits(sdk, side, result):
    sdk.edit(*EDITS["body"])
    sdk.edit('"by id"', '"spared"')
    assert len(sdk.generate(side, **RELISTED).settled) == 1
    sdk.generate(**RELISTED, **GROWN)
    assert sdk.results()[LIST] == result
    assert sdk.results()["With(string id)"] == "spared"


def test_identical_results_never_conflict(sdk):
    sdk.edit('return "listed"', 'return  "all"')
    sdk.generate(**RELISTED)
    assert sdk.is_as_generated()


def test_a_kept_method_keeps_its_usings_fields_and_types(sdk):
    extra = "\n/// <summary>Why.</summary>\npublic enum Cause\n{\n    Late,\n}\n"
    sdk.generate(extra=extra)
    sdk.edit('Builder("got")', 'Builder("mine" + Cause.Late)')
    sdk.generate("keep", get=None)
    for spec in (GROWN, RELISTED):
        sdk.generate(get=None, **spec)
        assert "using System;\nusing System.Text;\n\nnamespace" in sdk.text()
        assert sdk.text().endswith("}\n" + extra)
        assert sdk.results()["Get(int id)"] == "mine"
        assert '{\n    private static readonly string s_get = "s_get";' in sdk.text()


@pytest.mark.parametrize("place", ["Jobs\n{\n", '"s_with";\n', "= 1;\n"])
def test_an_added_field_stays_with_the_method_that_uses_it(sdk, place):
    field = "    // Why.\n    private int _calls;\n"
    sdk.edit(place, place + field)
    sdk.edit('"listed"', '"listed" + ++_calls')
    for spec in ({}, GROWN, {"get": None, "by_id": None}, {}):
        sdk.generate(**spec)
        assert field in sdk.text().partition("string List")[0].partition("Jobs\n{")[2]
        assert ("s_get" in sdk.text()) == ("get" not in spec)


def test_added_methods_usings_and_files_stay(sdk):
    usings = "using static System.Math; // mine\nusing Map = A.B<int, string>;\n"
    sdk.edit(sdk.method("Get"), sdk.method("Get") + MINE)
    sdk.edit("using System;\n", usings + "using System;\n")
    files = ["Sdk/Jobs.Mine.cs", "obj/Debug/Sdk.AssemblyInfo.cs", "bin/Debug/Sdk.dll"]
    for path in files:
        sdk.write("class Mine {", path)
    assert not sdk.generate()
    for spec in (GROWN, {"get": None}, {}):
        sdk.generate(**spec)
        assert MINE in sdk.text()
        assert usings in sdk.text()
    assert {sdk.text(path) for path in files} == {"class Mine {"}


@pytest.mark.parametrize("empty", [";", " { }", "\n{\n}"])
def test_a_method_is_added_to_a_class_that_has_none(sdk, empty):
    sdk.generate(extra=f"\npublic class Empty{empty}\n")
    sdk.edit(f"Empty{empty}", f"Empty {{{MINE}}}")
    sdk.generate(extra=f"\npublic class Empty{empty}\n", **GROWN)
    assert re.search(rf"Empty\s{{\n*{re.escape(MINE)}}}\n$", sdk.text())


def test_directives_around_a_method_stay_paired(sdk):
    guarded = f"\n#if DEBUG{MINE}#endif\n"
    sdk.edit(sdk.method("List"), sdk.method("List") + guarded)
    sdk.generate(**GROWN, **RELISTED)
    assert guarded in sdk.text()


def test_a_newcomer_conflicts_with_an_added_method(sdk):
    sdk.edit(sdk.method("Get"), sdk.method("Get") + MINE.replace("Mine(", "Cancel("))
    assert sdk.conflicts(**GROWN) == ["Jobs.Cancel"]


@pytest.mark.parametrize("comment", [False, True], ids=["deleted", "commented out"])
def test_a_deleted_method_stays_deleted_until_the_spec_changes_it(sdk, comment):
    text = sdk.method("Get")
    sdk.edit(text, text.replace("\n    ", "\n    //") if comment else "")
    sdk.generate(**GROWN)
    assert "\n    public string Get" not in sdk.text()
    assert sdk.conflicts(get=("Get(int id)", 'return "new";', "Gets.")) == ["Jobs.Get"]


def test_a_method_without_its_hash_follows_the_same_rules(sdk):
    sdk.write(re.sub(r" *///GENMHASH.*\n", "", sdk.text()))
    assert not sdk.generate()
    sdk.generate(**RELISTED)
    assert sdk.is_as_generated()


def test_documentation_merges_apart_from_its_code(sdk):
    sdk.edit("Lists jobs.", "My words.")
    sdk.generate(**RELISTED)
    assert "My words." in sdk.text() and sdk.results()[LIST] == "all"
    assert sdk.conflicts(list=(LIST, 'return "all";', "Other words.")) == ["Jobs.List"]


@pytest.mark.parametrize("head", ["With(string id)", "With(Jobs job)", LIST])
def test_a_copy_with_other_parameters_is_an_added_overload(sdk, head):
    original, name = sdk.method(head), head.partition("(")[0]
    copy = original.replace(head, f"{name}(byte mine)")
    sdk.edit(original, copy + original)
    assert not sdk.generate()
    changed = {key: (head, 'return "new";', "") for key, (head, *_) in METHODS.items()}
    sdk.generate(**changed, more=(f"{name}(long more)", 'return "new";', ""))
    assert copy in sdk.text()
    assert list(sdk.results().values()).count("new") == 5


@pytest.mark.parametrize("key", ["by_id", "by_job"])
def test_a_deleted_overload_does_not_disturb_the_other(sdk, key):
    (other,) = {"by_id", "by_job"} - {key}
    sdk.edit(sdk.method(METHODS[key][0]), "")
    sdk.generate(**GROWN)
    sdk.generate(**{other: (METHODS[other][0], 'return "new";', METHODS[other][2])})
    assert METHODS[key][0] not in sdk.results()
    assert sdk.results()[METHODS[other][0]] == "new"


def test_an_overload_is_followed_through_a_change_of_signature(sdk):
    sdk.edit('"by job"', '"mine"')
    spec = {
        key: (METHODS[key][0].replace(")", ", int at)"), *METHODS[key][1:])
        for key in ("by_id", "by_job")
    }
    (conflict,) = sdk.run(**spec).conflicts
    assert "With(Jobs job, int at)" in conflict.generated


@pytest.mark.parametrize("seed", range(12))
def test_random_histories_of_overloads_follow_the_table(tmp_path, seed):
    """Against a plain record of who changed which overload."""
    chance = random.Random(seed)
    sdk = Sdk(tmp_path)
    heads = {name: f"With({name.upper()} {name})" for name in "abcde"}
    bodies = {name: name for name in chance.sample("abcde", 3)}

    def generate(side=None):
        order = chance.sample(list(bodies), len(bodies))
        made = {n: (heads[n], f'return "{bodies[n]}";', "Doc.") for n in order}
        return sdk.generate(side, **dict.fromkeys(METHODS), **made)

    generate()
    mine = {}
    for step in range(8):
        if unedited := sorted(set(bodies) - set(mine)):
            name = chance.choice(unedited)
            mine[name] = f"mine {step}"
            sdk.edit(f'"{bodies[name]}"', f'"{mine[name]}"')
        name = chance.choice("abcde")
        if bodies.pop(name, None) is None or chance.random() < 0.5:
            bodies[name] = f"{name}{step}"
        side = chance.choice(["keep", "overwrite"])
        assert len(generate(side).settled) == (name in mine)
        if side == "overwrite":
            mine.pop(name, None)
        assert sdk.results() == {heads[n]: text for n, text in (bodies | mine).items()}


OTHER_EDITS = {
    "property": (JOBS, "int Size", "long Size"),
    "initial value": (JOBS, "= 1;", "= 2;"),
    "field": (JOBS, '"s_get"', '"mine"'),
    "unused field": (JOBS, "= 1;", "= 1;\n    private int _mine;"),
    "documentation": (JOBS, "All jobs.", "Mine."),
    "base": (JOBS, "class Jobs", "class Jobs : Mine"),
    "interface": (JOBS, "Next()", "Next(int mine)"),
    "namespace": (JOBS, "namespace Sdk", "namespace Mine"),
    "heading": (JOBS, "#nullable enable", "#nullable disable"),
    "comment in a class": (JOBS, "Jobs\n{", "Jobs\n{ // mine"),
    "comment at the end": (JOBS, "Next();\n", "Next();\n    // mine\n"),
    "comment after a class": (JOBS, "Next();\n}", "Next();\n} // mine"),
    "comment on a namespace": (JOBS, "Sdk;", "Sdk; // mine"),
    "comment on a using": (JOBS, "using System;", "using System; // mine"),
    "class": (JOBS, "Sdk;", f"Sdk;\n\nclass Other\n{{{MINE}}}"),
    "nested class": (JOBS, "= 1;", "= 1;\n    class Other\n    {\n    }"),
    "comment above": (JOBS, "    /// <summary>Li", "    // mine\n    /// <summary>Li"),
    "runtime": (RUNTIME, ",12", ",13"),
    "runtime method": (RUNTIME, '12}";\n', f'12}}";\n{MINE}'),
    "runtime comment": (RUNTIME, "Whole", "Half"),
    "project": ("Sdk.csproj", "<Project", "<Project Mine='1'"),
}


@pytest.mark.parametrize(("path", "old", "new"), OTHER_EDITS.values(), ids=OTHER_EDITS)
def test_any_edit_stays_while_the_rest_of_its_file_changes(sdk, path, old, new):
    sdk.edit(old, new, path)
    changes = sdk.generate()
    assert changes.kept and not changes
    sdk.generate(**GROWN)
    assert sdk.text(path) == output(**GROWN).files[path].text.replace(old, new, 1)


@pytest.mark.parametrize("damage", ["Jobs\n", "Jobs\0{"])
def test_only_overwrite_settles_a_syntax_error(sdk, damage):
    sdk.edit("Jobs\n{", damage)
    assert sdk.conflicts() == sdk.conflicts(on_conflict="keep") == [JOBS]
    sdk.generate("overwrite", **GROWN)
    assert sdk.is_as_generated()


def in_braces(text):
    head, name, rest = re.split(r"(namespace [\w.]+);\n", text)
    return f"{head}{name}\n{{" + rest.replace("\n", "\n    ") + "\n}\n"


def reordered(text):
    text = re.sub(r"(using System;\n)(using .*\n)", r"\2\1", text)
    methods = r"(?:\n    /// .*\n    ///GEN.*\n(?:    .*\n)+)"
    found = re.findall(methods, text)
    return text.replace("".join(found), "".join(reversed(found)))


LAYOUTS = {
    "tabs": lambda text: text.replace("    ", "\t"),
    "braces on the same line": lambda text: re.sub(r"\n *\{", " {", text),
    "block namespace": in_braces,
    "order": reordered,
    "wrapped documentation": lambda text: text.replace("ry>All ", "ry>\n/// All\n/// "),
    "spaced marks": lambda text: text.replace("///GEN", "/// GEN"),
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_reformatting_is_no_edit(sdk, layout):
    for path in (JOBS, RUNTIME):
        sdk.write(layout(sdk.text(path)), path)
    assert (sdk.folder / JOBS).read_bytes() != output().files[JOBS].text.encode()
    changes = sdk.generate()
    assert (bool(changes), changes.kept) == (False, [])
    sdk.generate(**GROWN, get=None)
    assert sdk.text().lstrip("\ufeff") == output(**GROWN, get=None).files[JOBS].text


def test_a_kept_method_is_indented_to_fit_but_not_its_strings(sdk):
    sdk.write(in_braces(sdk.text()).replace("    ", "\t"))
    sdk.edit('"listed"', '@"a\n\t\tb // c"')
    sdk.generate(**GROWN)
    assert f'{LIST}\n    {{\n        return @"a\n\t\tb // c";\n    }}\n' in sdk.text()


@pytest.mark.parametrize("seed", range(4))
def test_damage_is_never_taken_for_no_edit(sdk, seed):
    """Whatever word is dropped or added, it is kept or is a conflict."""
    chance = random.Random(seed)
    text = sdk.text()
    words = list(re.finditer(r"\w+|\S", text))
    strays = ["", "", *"{ } ; ( ) = => class using namespace [A] x".split()]
    for word in chance.sample(words, 100):
        line = text[: word.end()].rpartition("\n")[2] + text[word.end() :][:9]
        stray = chance.choice(strays)
        if stray == word[0] or re.search("//|using", line):
            continue
        sdk.write(f"{text[: word.start()]} {stray} {text[word.end() :]}")
        changes = sdk.plan(**GROWN)
        assert changes.conflicts or changes.kept, sdk.text()
