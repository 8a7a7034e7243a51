"""Builds SDKs as they are generated, and runs `program/` against them.

Each public static method of a class there is a test here.
"""

import json
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
import yaml
from fluentgen.name.dialect import Of
from fluentgen.targets.csharp.dialect import CSharpDialect

from tests.answers import studio
from tests.client import signing
from tests.csharp.dotnet import build, dotnet, needs_dotnet
from tests.lists import scenarios
from tests.sdk import ROOT, SHARED, generate, needs_shared

pytestmark = needs_dotnet
HERE = Path(__file__).parent
BATCH_AI = ROOT / "specs/batchai.fluentgen.yaml"
FORMERLY = {
    "fields": {"Order.sum": "total", "Order.buyer": "customer"},
    "enum_values": {"State.sent": "shipped"},
    "models": {"Status": "State", "Place": "Address"},
    "operations": {"orders.fetch": "Orders_Get"},
}
CLIENT = {
    "name": "Shop",
    "env": {"basic": ["SHOP_USER", "SHOP_PASSWORD"]},
    "environments": {
        "live": "https://{region}.shop.test/v1",
        "sandbox": "https://sandbox.test/v2",
    },
}


def methods(*classes):
    return [
        (name, method)
        for name in classes
        for method in re.findall(
            r"public static (?:async )?\w+ (\w+)\(",
            (HERE / "program" / f"{name}.cs").read_text("utf-8"),
        )
    ]


def shop():
    spec = yaml.safe_load((HERE / "shop.yaml").read_text("utf-8"))
    spec["paths"] |= scenarios.PATHS
    spec["components"]["schemas"] |= scenarios.SCHEMAS
    for name in ("updates", "keys"):
        more = yaml.safe_load((ROOT / f"tests/fluent/{name}.yaml").read_text("utf-8"))
        spec["paths"] |= more["paths"]
        spec["components"]["schemas"] |= more["components"]["schemas"]
    return spec


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    top = tmp_path_factory.mktemp("csharp")
    for package, spec, config in (
        ("BatchAI", None, BATCH_AI),
        ("Shop", shop(), {"aliases": FORMERLY, "client": CLIENT, **scenarios.CONFIG}),
        ("Studio", studio.SPEC, studio.CONFIG),
    ):
        (top / package).mkdir()
        generate(top / package, spec, config, package, language="csharp")
    folder = shutil.copytree(HERE / "program", top / "program")
    build(folder)
    return folder


@cache
def failures(program, name, argument=""):
    done = dotnet(program, "bin/Program.dll", name, argument)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    ("name", "method"),
    methods(
        "Answers",
        "AnyCall",
        "Azure",
        "Credentials",
        "Data",
        "Fluent",
        "Habits",
        "Http",
        "Keys",
        "Settings",
        "Updates",
    ),
)
def test_behaviour(program, name, method):
    assert not failures(program, name)[method]


@pytest.fixture(scope="module")
def played(program):
    def method(name):
        words = "".join(map(str.title, scenarios.method_of(name)))
        return f"{words}Async" if name in scenarios.DELETES else f"Iter{words}Async"

    file = program / "lists.json"
    calls = {
        name: {"method": method(name), "arguments": s.arguments, "answers": s.answers}
        for name, s in scenarios.SCENARIOS.items()
    }
    file.write_text(json.dumps(calls))
    assert failures(program, "Lists", str(file)) == {"Play": ""}
    return json.loads(file.read_text())


@pytest.mark.parametrize("name", scenarios.SCENARIOS)
def test_a_list_is_whole_or_it_throws(played, name):
    scenarios.check(name, *played[name])


def test_webhooks(program):
    paid = '{"type": "order.paid", "data": {"customer": "Zoë"}}'
    secret, hello, signature = signing.GITHUB_EXAMPLE

    def signed(body, headers=None, secret=signing.SECRET):
        headers = headers or signing.standard(body, signing.OLD_SECRET, secret)
        return {"Secret": secret, "Body": body, "Headers": headers}

    requests = {
        "paid": signed(paid),
        "shelves": signed('[{"height": 2}]'),
        "unknown": signed('{"type": "order.lost", "data": {}}'),
        "old": signed(paid, signing.standard(paid, age=400)),
        "stripe": signed(paid, {"signature": signing.stripe_header(paid, "s")}, "s"),
        "hmac": signed(hello, {"signature": signature}, secret),
    }
    passed = {method: "" for _, method in methods("Hooks")}
    assert failures(program, "Hooks", json.dumps(requests)) == passed


@needs_shared
@pytest.mark.parametrize(("name", "method"), methods("Recordings"))
def test_recording_replays_exactly(program, name, method):
    folder = SHARED / "data/batchai/recordings"
    assert not failures(program, name, str(folder))[method]


def test_the_story_runs_against_the_served_fake(program, tmp_path):
    fake = generate(tmp_path, None, BATCH_AI, "batchai")
    command = [
        sys.executable,
        "-m",
        "batchai.testing",
        "--port",
        "0",
        "--page-size",
        "1",
    ]
    with subprocess.Popen(
        command, cwd=fake.output, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = server.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:")
            assert failures(program, "Story", url) == {"AgainstTheServedFake": ""}
        finally:
            server.kill()


def test_no_name_of_an_api_can_hide_a_member_of_the_runtime(program):
    bases = {
        "ApiModel": Of.FIELD,
        "NodeBase": Of.COLLECTION_MEMBER,
        "ReferenceBase": Of.RESOURCE_MEMBER,
        "ClientOptionsBase": Of.KEYWORD,
    }
    facts = {
        base: sorted(CSharpDialect().reserved(of, "")) for base, of in bases.items()
    }
    assert list(failures(program, "Names", json.dumps(facts)).values()) == [""]


@pytest.mark.long
def test_a_chain_without_a_required_field_does_not_compile(program):
    alone = ["--no-restore", "--no-dependencies", "--disable-build-servers"]
    lacking = ["-p:DefineConstants=LACKING", "-p:RunAnalyzers=false"]
    done = dotnet(program, "build", "-o", "bin", *alone, *lacking)

    (error,) = set(
        re.findall(
            r"error (CS\d+: '\w+' does not contain \S+ \S+ for '\w+')", done.stdout
        )
    )
    assert error == (
        "CS1061: 'IBatchAIJobNeedsNodeCount' does not contain a definition for "
        "'WithStdOutErrPathPrefix'"
    )
