"""Two branches regenerate and edit an SDK, and real git merges them."""

import random
import shutil

import pytest
from fluentgen import ConflictError

from tests.write.branching import THINGS, Git, Shop
from tests.write.helpers import JOBS, METHODS, Sdk, output

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git")

MINE = '\n    def {0}(self) -> str:\n        return "{0}"\n'


class Tiny(Sdk, Git):
    """The tiny generator's SDK, in a repository."""

    def change(self, branch, *edits, start="base", **spec):
        self.branch(branch, start)
        self.generate("keep", **spec)
        for edit in edits:
            self.edit(*edit)
        self.commit()

    def has_markers(self):
        return any("<<<<<<<" in text for text in self.files().values())


@pytest.fixture
def repo(sdk):
    made = Tiny(sdk.folder)
    made.start()
    return made


def append(name):
    return "\n\nclass AsyncJobs", f"{MINE.format(name)}\n\nclass AsyncJobs"


CANCEL = {"cancel": ("return str(Fraction(1, 2))", "Cancel.")}
PAUSE = {"pause": ("return PAUSE", "Pause.")}
WAYS = {
    "merge": [("merge", "theirs")],
    "merge with the base shown": [
        ("-c", "merge.conflictStyle=diff3", "merge", "theirs")
    ],
    "squash": [("merge", "--squash", "theirs")],
    "rebase": [("rebase", "theirs")],
    "cherry-pick": [("cherry-pick", "theirs")],
    "markers added": [("merge", "theirs"), ("add", "-A")],
    "markers committed": [("merge", "theirs"), ("commit", "-am", "Merge")],
    "their lock": [("merge", "theirs"), ("checkout", "--theirs", "fluentgen.lock")],
    "their file": [("merge", "theirs"), ("checkout", "--theirs", JOBS)],
}


@pytest.mark.parametrize("commands", WAYS.values(), ids=WAYS)
def test_generate_settles_what_git_could_not(repo, commands):
    repo.change("theirs", append("theirs"), ("Size.", "Their words."), **PAUSE)
    repo.change("ours", append("ours"), ("size: int", "size: bool"), **CANCEL)
    for command in commands:
        repo.git(*command)
    assert repo.has_markers()
    repo.generate(**CANCEL, **PAUSE)
    jobs = repo.jobs()
    results = jobs.ours(), jobs.theirs(), jobs.cancel(), jobs.pause()
    assert results == ("ours", "theirs", "1/2", "pause")
    assert "size: bool" in repo.text() and "Their words." in repo.text()
    assert not repo.has_markers()


def test_markers_are_settled_without_git(repo):
    repo.change("theirs", append("theirs"), **PAUSE)
    repo.change("ours", append("ours"), **CANCEL)
    repo.git("merge", "theirs")
    shutil.rmtree(repo.folder / ".git", ignore_errors=True)
    repo.generate(**CANCEL, **PAUSE)
    jobs = repo.jobs()
    results = jobs.ours(), jobs.theirs(), jobs.cancel(), jobs.pause()
    assert results == ("ours", "theirs", "1/2", "pause")


def test_a_revert_takes_its_edit_and_its_member_away(repo):
    repo.change("first", append("first"), **CANCEL)
    repo.change("second", append("second"), start="first", **CANCEL, **PAUSE)
    assert not repo.git("revert", "first")
    repo.generate(**PAUSE)
    assert {"first", "cancel"}.isdisjoint(dir(repo.jobs()))
    assert (repo.jobs().second(), repo.jobs().pause()) == ("second", "pause")


def test_a_cherry_pick_brings_no_earlier_edit_along(repo):
    repo.change("first", append("first"))
    repo.change("second", append("second"), ("Size.", "Theirs."), start="first")
    repo.change("ours", ("size: int", "size: bool"), **CANCEL)
    assert not repo.git("cherry-pick", "second")
    repo.generate(**CANCEL)
    assert repo.jobs().second() == "second" and "first" not in repo.text()


def test_two_edits_of_one_unit_are_left_to_a_person(repo):
    repo.change("theirs", ('"listed"', '"theirs"'), **PAUSE)
    repo.change("ours", ('"listed"', '"ours"'), **CANCEL)
    repo.git("merge", "theirs")
    assert repo.conflicts(on_conflict="keep", **CANCEL, **PAUSE) == ["Jobs.list"]
    (conflict,) = repo.plan(**CANCEL, **PAUSE).conflicts
    assert "def list(" in repo.text().split("\n")[conflict.line]
    assert '"ours"' in conflict.yours and '"theirs"' in conflict.generated

    start = repo.text().index("<<<<<<<", repo.text().index("def list("))
    end = repo.text().index(">>>>>>> theirs\n", start) + len(">>>>>>> theirs\n")
    repo.write(f'{repo.text()[:start]}        return "both"\n{repo.text()[end:]}')
    repo.generate(**CANCEL, **PAUSE)
    jobs = repo.jobs()
    assert (jobs.list(), jobs.cancel(), jobs.pause()) == ("both", "1/2", "pause")


@pytest.mark.parametrize(
    ("edit", "spec", "unit"),
    [
        (('"listed"', '"ours"'), {"list": ('return "all"', "List jobs.")}, "Jobs.list"),
        (("size: int", "size: bool"), {"field": "float"}, "Jobs.size"),
        (("List jobs.", "Ours."), {"list": ('return "listed"', "All.")}, "Jobs.list"),
    ],
)
def test_an_edit_does_not_hide_the_other_branchs_change(repo, edit, spec, unit):
    repo.change("theirs", **spec)
    repo.change("ours", edit)
    repo.git("merge", "theirs")
    assert repo.conflicts(**spec) == [unit]
    assert [each.member for each in repo.generate("keep", **spec).warnings] == [unit]
    assert edit[1] in repo.text()


def test_two_edits_that_differ_in_the_spaces_of_a_string_are_not_one(repo):
    for branch, note in ("theirs", "a b"), ("ours", "a  b"):
        repo.change(branch, ("size: int", f'size: Annotated[int, "{note}"]'))
    repo.git("merge", "theirs")
    (conflict,) = repo.plan().conflicts
    assert conflict.cause == "was edited differently on the two branches"


def test_both_branches_may_add_to_a_class_of_a_persons_own(repo):
    repo.write(f"{repo.text()}\n\nclass Mine:{MINE.format('first')}")
    repo.commit()
    end = 'return "first"\n'
    repo.change("theirs", (end, end + MINE.format("theirs")))
    repo.change("ours", (end, end + MINE.format("ours")))
    assert not repo.git("merge", "theirs")
    repo.generate()
    assert repo.text().endswith(end + MINE.format("ours") + MINE.format("theirs"))


@pytest.mark.parametrize("seed", range(8))
def test_random_branches_lose_no_edit_and_merge_alike_in_either_order(sdk, seed):
    """Each unit is changed by one of four: the two specs and the two people."""
    chance, repo = random.Random(seed), Tiny(sdk.folder)
    base = dict.fromkeys(METHODS) | {
        n: (f'return "{n}"', f"Doc {n}.") for n in "bdfhjl"
    }

    def ordered(spec):
        return dict(sorted(spec.items()))

    repo.generate(**ordered(base))
    repo.start()
    free = chance.sample("bdfhjl", 6)
    merged, expected = dict(base), {n: (n, f"Doc {n}.") for n in free}
    for branch in ("ours", "theirs"):
        spec, edits = {}, []
        for name in (free.pop(), free.pop(), free.pop()):
            code, doc = chance.choice("sp-"), chance.choice("sp-")
            result, words = (f"{who} {branch} {name}" for who in (code, doc))
            result, words = (name if code == "-" else result), (
                f"Doc {name}." if doc == "-" else words
            )
            spec[name] = (
                f'return "{result}"' if code == "s" else base[name][0],
                words if doc == "s" else base[name][1],
            )
            edits += [(base[name][0], f'return "{result}"')] * (code == "p")
            edits += [(base[name][1], words)] * (doc == "p")
            expected[name] = result, words
            if "p" not in (code, doc) and chance.random() < 0.3:
                spec[name] = expected[name] = None
        for name in chance.sample("acegikm", 2):
            spec[name + branch] = (f"return {name.upper()}{branch.upper()}", "New.")
            expected[name + branch] = name + branch, "New."
        edits += [
            append(f"by_{branch}"),
            (
                "from typing",
                f"import {(branch == 'ours' and 'os') or 're'}\nfrom typing",
            ),
        ]
        expected[f"by_{branch}"] = f"by_{branch}", None
        merged |= spec
        repo.change(branch, *edits, **ordered(base | spec))

    results = []
    for one, other in ("ours", "theirs"), ("theirs", "ours"):
        repo.branch("merged", one)
        repo.git("merge", other)
        repo.generate(**ordered(merged))
        results.append(repo.files())
        repo.commit()
    assert results[0] == results[1]
    for name, wanted in expected.items():
        method = getattr(repo.jobs(), name, None)
        assert (method and (method(), method.__doc__)) == wanted
    assert "import os\nimport re\n" in repo.text()
    pristine = output(**ordered(merged)).files[JOBS].text
    assert repo.text().endswith(pristine[pristine.index("class AsyncJobs") :])


EDITS = {
    "python": [
        ("shop/models/_{thing}.py", r"\Z", "\n    def {word}(self) -> int:\n        return 1\n"),
        ("shop/builders/_{thing}_impl.py", r'\["name"\], value', '["name"], value or "{word}"'),
        ("shop/models/_{thing}.py", r"\nclass ", "\n# {word}\nclass "),
        ("README.md", r"\Z", "\n## {word}\n\nMine.\n"),
        ("pyproject.toml", r"(readme = .*\n)", r"\1{word} = 1\n"),
    ],
    "csharp": [
        ("Shop/Models/{Thing}.cs", r"\}}\n\Z", "\n    internal int {word}() => 1;\n}}\n"),
        ("Shop/Builders/{Thing}Impl.cs", r'\["name"\], value', '["name"], value ?? "{word}"'),
        ("Shop/Models/{Thing}.cs", r"\nnamespace", "using {word} = System.Int32;\n\nnamespace"),
        ("README.md", r"\Z", "\n## {word}\n\nMine.\n"),
        ("Shop.csproj", "(<Nullable>)", r"<{word}>1</{word}>\n    \1"),
    ],
}  # fmt: skip
CHANGES = ["field {} {}", "required {} {}", "parameter {} {}", "action {} {}"]
CHANGES += ["describe {} note", "retype {}", "remove {}"]


@pytest.fixture(scope="module", params=["python", "csharp"])
def shop(request, tmp_path_factory):
    made = Shop(tmp_path_factory.mktemp("shop") / "sdk", request.param)
    made.generate()
    made.start()
    return made


@pytest.fixture
def team(shop):
    yield shop
    shop.git("reset", "-q", "--hard")


def test_unrelated_changes_merge_in_plain_git(team):
    kinds = ["field {} colour", "parameter {} expand", "action {} feed", "retype {}"]
    changes = {name: [kind.format(name) for kind in kinds] for name in ("Order", "Pet")}
    for name, each in changes.items():
        team.branch(name)
        team.generate(*each)
        team.commit()
    assert team.git("merge", "Order")
    assert team.check(*changes["Order"], *changes["Pet"]).up_to_date


@pytest.mark.parametrize("seed", range(1))
def test_random_branches_of_a_real_sdk_merge_alike_in_either_order(team, seed):
    chance, language = random.Random(seed), team.options["language"]
    changes, words = set(), []
    for branch, thing in zip(("ours", "theirs"), chance.sample(THINGS, 2), strict=True):
        own = {
            kind.format(chance.choice(THINGS[1:]), f"{branch}{n}")
            for n, kind in enumerate(chance.sample(CHANGES, 4))
        }
        changes |= own | {f"thing {branch.title()}Item"}
        team.branch(branch)
        team.generate(*own, f"thing {branch.title()}Item")
        for n, edit in enumerate(chance.sample(EDITS[language], 4)):
            words.append(f"edit_{branch}{n}")
            fill = {"thing": thing.lower(), "Thing": thing, "word": words[-1]}
            team.edit(*(part.format(**fill) for part in edit))
        team.commit()

    results = []
    for one, other in ("ours", "theirs"), ("theirs", "ours"):
        team.branch("merged", one)
        assert not team.git("merge", other)
        assert not team.generate(*changes).changes.warnings
        results.append(team.files())
        team.commit()
    assert results[0] == results[1]
    everything = "".join(results[0].values())
    assert "<<<<<<<" not in everything
    assert [word for word in words if word not in everything] == []
    result = team.check(*changes)
    assert result.up_to_date
    # Nothing that a branch generated is left over, to be taken for an edit.
    assert len(result.changes.kept) <= len(words)


def test_one_name_for_two_things_is_left_to_a_person(team):
    fields = "field Pet page_size", "field Pet pageSize"
    for branch, change in zip(("theirs", "ours"), fields, strict=True):
        team.branch(branch)
        team.generate(change)
        team.commit()
    team.git("merge", "theirs")
    with pytest.raises(ConflictError, match="is given to both") as raised:
        team.generate(*fields)
    lines = team.files()["fluentgen.lock"].split("\n")
    for conflict in reversed(raised.value.result.changes.conflicts):
        assert conflict.path == "fluentgen.lock"
        assert "ize" in lines.pop(conflict.line - 1)
    (team.folder / "fluentgen.lock").write_text("\n".join(lines))
    team.generate(*fields)
    assert team.check(*fields).up_to_date
