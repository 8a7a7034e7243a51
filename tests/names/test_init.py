"""`fluentgen init`, and `fluentgen tree` on what it writes."""

import json
from pathlib import Path

import fluentgen
import pytest
import yaml
from click.testing import CliRunner
from fluentgen.cli.main import cli

from tests.fluent.specs import FLAG, TEXT, op, query, thing
from tests.names.helpers import ALL, api, every, one, write
from tests.sdk import Script, load

STAINLESS = """\
organization: {name: pet-shop}
targets:
  python: {package_name: pet_shop, project_name: pet-shop-sdk}
  go: {package_name: petshop}
security: [{Token: []}]
security_schemes:
  Token: {type: http, scheme: bearer}
client_settings:
  opts:
    api_key: {read_env: SHOP_KEY, auth: {security_scheme: Token}}
environments: {live: "https://shop.example"}
pagination:
  - name: by_id
    type: cursor_id
    request:
      limit: {type: integer}
      past: {type: string}
    response:
      rows: {type: array}
      has_more: {type: boolean}
resources:
  animals:
    models: {animal: Thing}
    methods:
      list: get /v1/pets
      retrieve: get /v1/pets/{pet}
      give_food: {endpoint: "post /v1/pets/{id}/feed"}
      gone: get /v1/gone
"""


def run(*arguments):
    return CliRunner().invoke(cli, arguments, catch_exceptions=False)


def files():
    return {each.name: each.read_bytes() for each in Path().iterdir()}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    operations = {
        "GET /v1/pets": op(
            thing(rows=ALL, has_more=FLAG), parameters=[query("past", TEXT)]
        ),
        "GET /v1/pets/{id}": one(),
        "POST /v1/pets/{id}/feed": write(),
        "GET /v1/secrets": every(**{"x-fern-sdk-group-name": "vault"}),
    }
    Path("api.json").write_text(json.dumps(api(operations)))
    Path("stainless.yml").write_text(STAINLESS)


def test_a_first_configuration_is_short_and_commented():
    assert run("init", "api.json").exit_code == 0
    text = Path("fluentgen.yaml").read_text()
    assert text.startswith("# ") and yaml.safe_load(text) == {
        "version": 1,
        "spec": "api.json",
        "output": "sdk",
        "language": "python",
        "package": "sample",
    }


def test_stainless_settings_are_carried_over():
    said = run("init", "api.json", "--from", "stainless.yml").stdout
    assert said.splitlines()[:3] == [
        "Not carried over:",
        "  stainless.yml:4: `targets.go`",
        "  stainless.yml:28: `animals.gone`, which is no operation of the spec",
    ]
    assert yaml.safe_load(Path("fluentgen.yaml").read_text())["client"] == {
        "name": "PetShop",
        "env": {"Token": "SHOP_KEY"},
        "environments": {"live": "https://shop.example"},
    }
    sdk = load(fluentgen.generate())
    assert 'name = "pet-shop-sdk"' in Path("sdk/pyproject.toml").read_text()
    pages = {"rows": [{"id": "a"}], "has_more": True}, {"rows": [], "has_more": False}
    script = Script(*pages, {}, {})
    client = script.client(sdk, token="t")

    (pet,) = client.animals.list()
    pet.give_food(body={})
    assert type(client.inner.animals.retrieve(id="a")) is sdk.models.Animal
    assert script.lines == [
        "GET /v1/pets",
        "GET /v1/pets?past=a",
        "POST /v1/pets/a/feed",
        "GET /v1/pets/a",
    ]
    assert script.requests[0].headers["authorization"] == "Bearer t"
    assert sdk.__name__ == "pet_shop" and not hasattr(client, "vault")


def test_tree_gives_the_source_of_each_name():
    def sources(*flags):
        lines = run("tree", "api.json", *flags).stdout.splitlines()[1:]
        return {line.split()[0]: line.split()[-1] for line in lines}

    Path("fluentgen.yaml").write_text(
        "version: 1\nnames: {methods: {'POST /v1/pets/{id}/feed': nourish}}"
    )
    fresh = {".pets": "inference", ".vault": "hint", ".nourish()": "configuration"}
    assert fresh.items() <= sources().items()
    fluentgen.generate("api.json", "sdk")
    locked = fresh | {".pets": "lock", ".vault": "lock"}
    assert locked.items() <= sources("-o", "sdk").items()


@pytest.mark.parametrize(
    "name", ["fluentgen.yaml", "Fluentgen.yml", "security.overlay.yaml"]
)
def test_nothing_is_overwritten(name):
    Path(name).write_text("mine")
    before = files()
    result = run("init", "api.json", "--from", "stainless.yml")
    assert result.exit_code == 2 and result.stderr.startswith(f"{name}: error")
    assert files() == before


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("list: get /v1/pets", "list: /v1/pets", "stainless.yml:25:"),
        ("list: get /v1/pets", "list: [get", "stainless.yml:2"),
        ("    type: cursor_id\n", "", "stainless.yml:13:"),
        ("resources:", "things:", "'resources' is missing"),
    ],
)
def test_a_malformed_file_is_reported_at_its_place(old, new, said):
    Path("stainless.yml").write_text(STAINLESS.replace(old, new))
    before = files()
    result = run("init", "api.json", "--from", "stainless.yml")
    assert result.exit_code == 2 and said in result.stderr
    assert files() == before
