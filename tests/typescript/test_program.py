"""Compiles `program/` against generated SDKs, and runs its tests in one Node process."""

import json
import os
import re
import shutil
from pathlib import Path

import httpx2
import pytest
from fluentgen.surface.distribution import NOTICE
from fluentgen.targets.typescript.dialect import CLIENT_OPTIONS, EXPORTED
from fluentgen.targets.typescript.imports import IMPORTABLE

from tests.answers import studio
from tests.client.conftest import SETTINGS
from tests.fluent.specs import spec
from tests.hostile import namesakes
from tests.hostile.texts import MARKER, Hostile
from tests.lists import scenarios
from tests.sdk import ROOT, SHARED
from tests.typescript.calls import Sdk, outcomes
from tests.typescript.node import TOOLS, add_sdk, compile_errors, needs_node, tool

pytestmark = needs_node
PROGRAM = Path(__file__).parent / "program"
TESTS = [
    pytest.param(name, id=f"{path.name.partition('.')[0]}:{name}")
    for path in sorted(PROGRAM.glob("*.test.ts"))
    for name in re.findall(r'(?m)^test\("(.*?)",', path.read_text("utf-8"))
]
SDKS = {
    "batchai": (None, ROOT / "specs/batchai.fluentgen.yaml"),
    "bank": (
        Path(__file__).with_name("bank.yaml"),
        {"shortcuts": {"Account": {"street": "address.street"}}},
    ),
    "keys": (ROOT / "tests/fluent/keys.yaml", None),
    "lists": (
        spec({}, **scenarios.SCHEMAS) | {"paths": scenarios.PATHS},
        scenarios.CONFIG,
    ),
    "shop": (ROOT / "tests/fluent/updates.yaml", None),
    "store": (ROOT / "tests/client/shop.yaml", SETTINGS),
    "studio": (studio.SPEC, studio.CONFIG),
}
SEEDS = range(int(os.environ.get("HOSTILE_SEEDS", 2)))
WORDS = [
    *sorted(IMPORTABLE | CLIENT_OPTIONS),
    *"""
    inner parent get list create define update apply attach delete refresh withOptions
    constructor then toJSON toString __proto__ prototype name length call signal options
    onResponse body key value item items answer last poller fresh collection this class
    default await Object Promise Partial Omit Next Parent Inner pet pets Pet PET PetRef
    PetImpl PetCollection index Con If-Match etag cursor page data 1st request webhooks
    """.split(),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("program")


@pytest.fixture(scope="module", autouse=True)
def sdks(folder):
    wanted = SDKS | {f"text{seed}": (Hostile(seed).spec, None) for seed in SEEDS}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(namesakes, "WORDS", WORDS)
        wanted |= {f"names{n}": (namesakes.Namesakes(n).spec, None) for n in SEEDS}
    found = {name: add_sdk(folder, name, *each) for name, each in wanted.items()}
    shutil.copytree(PROGRAM, folder / "src/program")
    chain = (PROGRAM / "chain.test.ts").read_text("utf-8")
    lacking = chain.replace(".withNodeCount(2)", "")
    (folder / "src/program/lacking.ts").write_text(lacking, encoding="utf-8")
    return {name: Sdk(name, analysis) for name, analysis in found.items()}


@pytest.fixture(scope="module")
def errors(folder):
    return compile_errors(folder, "--typeRoots", TOOLS / "@types", "--types", "node")


@pytest.fixture(scope="module")
def failures(folder):
    options = ["--test-isolation=none", "--test-reporter=./src/program/report.ts"]
    options += ["--test-timeout=120000", "--test-force-exit"]
    env = {"RECORDINGS": str(SHARED / "data/batchai/recordings")}
    done = tool(folder, "node", "--test", *options, "src/program/*.test.ts", env=env)
    assert not done.stderr, done.stderr
    return dict(map(json.loads, done.stdout.splitlines()))


def test_the_sdks_and_the_program_compile(errors):
    assert [e for file in errors if "lacking" not in file for e in errors[file]] == []


def test_a_missing_stage_is_a_compile_error_that_names_it(errors):
    (error,) = errors["src/program/lacking.ts"]
    assert "JobNeedsNodeCount<" in error


@pytest.mark.parametrize("name", TESTS)
def test_program(failures, name):
    if failures[name].startswith("needs "):
        pytest.skip(failures[name])
    assert not failures[name], failures[name]


def test_nothing_else_ran_or_failed(failures):
    assert sorted(failures) == sorted(each.values[0] for each in TESTS), failures


def test_a_client_cannot_take_the_name_of_another_export(folder):
    files = "batchai/index.ts", "batchai/client.ts", "runtime/errors.ts"
    text = "".join((folder / "src" / each).read_text("utf-8") for each in files)
    lists = re.findall(
        r"export (?:type \{(.*?)\}|(?:class|interface) (\w+))", text, re.S
    )
    assert set(re.findall(r"\w+", " ".join(map("".join, lists)))) <= {
        *EXPORTED,
        "Client",
    }


@pytest.fixture(scope="module")
def played(folder, sdks):
    def call(name, scenario):
        operation = f"{scenario.method} {scenarios.path_of(name)}"
        place = "body" if scenario.method == "POST" else "query"
        given = {f"query.{key}": value for key, value in scenario.arguments.items()}
        responses = [
            httpx2.Response(
                200, text=text, headers={"content-type": "application/json"} | headers
            )
            for text, headers in scenario.answers
        ]
        arguments = {"body": scenario.arguments or None} if place == "body" else given
        call = sdks["lists"].call(operation, arguments, responses)
        if name not in scenarios.DELETES:
            call["method"] = call["method"].replace(".list", ".iterList")
        return call

    calls = [call(*each) for each in scenarios.SCENARIOS.items()]
    return dict(zip(scenarios.SCENARIOS, outcomes(folder, calls), strict=True))


@pytest.mark.parametrize("name", scenarios.SCENARIOS)
def test_a_list_is_whole_or_it_throws(played, name):
    outcome = played[name]
    ids = "".join(each["id"] for each in outcome.get("result", outcome)["items"])
    sent = [(r.method, str(r.url), r.content.decode()) for r in outcome["requests"]]
    scenarios.check(name, ids, outcome.get("error", {}).get("message", ""), sent)


def test_a_specs_text_is_only_in_literals_and_comments(folder):
    not_code = re.compile(r'"(?:[^"\\\n]|\\.)*"|/\*\*(?s:.*?)\*/|// GENMHASH:[:\w]+\n')
    paths = list(folder.glob("src/text*/**/*.ts"))
    assert len({str(path).lower() for path in paths}) == len(paths) > 10
    for path in paths:
        text = path.read_text("utf-8")
        assert text.replace("\n", "").isprintable() and path.name.isascii()
        text = re.sub(
            r"`text\d+-js/\$\{VERSION\}`", "", text.removeprefix(f"// {NOTICE}")
        )
        assert not re.search(rf"\b{MARKER}\b|//|/\*|[`']", not_code.sub("", text)), path


def test_a_specs_text_is_sent_whole(folder, sdks):
    def call(seed):
        hostile, sdk = Hostile(seed), sdks[f"text{seed}"]
        (listing,) = (id_ for id_ in sdk.requests if id_ == f"GET /{hostile.word}")
        given = {f"query.{hostile.query}": hostile.values[0]}
        return sdk.call(listing, given, [httpx2.Response(200, json=[hostile.data])])

    for seed, outcome in zip(
        SEEDS, outcomes(folder, list(map(call, SEEDS))), strict=True
    ):
        hostile, (request,) = Hostile(seed), outcome["requests"]
        assert outcome["result"] == [hostile.data]
        assert request.url.path == f"/{hostile.word}"
        assert dict(request.url.params) == {hostile.query: hostile.values[0]}
