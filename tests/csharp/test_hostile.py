"""A spec's text stays text, and its names hide nothing. HOSTILE_SEEDS=40 tries more."""

import json
import os
import re
from pathlib import Path

import pytest
import yaml
from fluentgen.targets.csharp.dialect import IN_FLUENT_LAYER
from fluentgen.targets.csharp.target import TARGET

from tests.csharp.dotnet import build, needs_dotnet, run
from tests.hostile import namesakes
from tests.hostile.texts import MARKER, Hostile
from tests.sdk import generate

SEEDS = range(int(os.environ.get("HOSTILE_SEEDS", 2)))
WORDS = [
    *sorted(IN_FLUENT_LAYER),
    *"""
    Inner Parent Item Value value key id resource child answer poller responses current
    fresh parent cancellationToken Get GetAsync get_async Async Define Update Attach Dispose
    Equals ToString GetType Clone PathKey FieldOf IsSet ToJson Obsolete Wire Variant Sends
    Codec Session Operation Arguments Service Json Func Type Exception String Object Math
    ClientOptions InnerClient Timeout Headers BaseUrl Credential Page Con pet pets Pet PET
    PetRef PetImpl PetCollection IPetNeedsName class default this await var record string
    If-Match etag cursor page data 1st
    """.split(),
]
PROJECT = """<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
    <OutputType>Exe</OutputType>
    <LangVersion>12</LangVersion>
    <Nullable>enable</Nullable>
    <GenerateDocumentationFile>true</GenerateDocumentationFile>
    <NuGetAudit>false</NuGetAudit>
    <NoWarn>CS0618</NoWarn>
  </PropertyGroup>
</Project>
"""
# Prints the wire names and enum values that each SDK was compiled with.
PROGRAM = """
var types = System.Reflection.Assembly.GetExecutingAssembly().GetTypes();
var texts =
    from type in types
    where type.Namespace?.EndsWith(".Models") == true
    from property in type.GetProperties()
    let wire = property.CustomAttributes.FirstOrDefault(each => each.AttributeType.Name == "WireAttribute")
    let text = property.GetMethod!.IsStatic ? property.GetValue(null) : wire?.ConstructorArguments[0].Value
    select new[] { type.Namespace!.Split('.')[0], $"{text}" };
Console.WriteLine(System.Text.Json.JsonSerializer.Serialize(texts));
"""
_NOT_CODE = re.compile(r'^ *///.*|"(?:[^"\\\n]|\\.)*"', re.MULTILINE)


def sdk(top, package, spec):
    (top / package).mkdir()
    return generate(top / package, spec, None, package, language="csharp").output


def grow(top, package):
    """An SDK whose operations gained a required argument after their optional ones.

    One of its models has the name of a namespace of the framework.
    """
    spec = yaml.safe_load(Path(__file__).with_name("shop.yaml").read_text("utf-8"))
    spec["paths"]["/orders"]["post"]["requestBody"]["content"]["text/plain"] = {}
    spec = json.loads(json.dumps(spec).replace("Address", "Microsoft"))
    optional = {"name": "shop", "in": "query", "schema": {"type": "integer"}}
    (top / package).mkdir()
    for parameter in optional | {"name": "fields"}, optional | {"required": True}:
        for item in spec["paths"].values():
            item["parameters"] = [*item.get("parameters", ()), parameter]
        generate(top / package, spec, None, package, language="csharp")


@needs_dotnet
def test_hostile_sdks_compile_with_their_texts_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(namesakes, "WORDS", WORDS)
    hostile = {f"Text{seed}": Hostile(seed) for seed in SEEDS}
    for package, each in hostile.items():
        sdk(tmp_path, package, each.spec)
    for seed in SEEDS:
        sdk(tmp_path, f"Contoso.Names{seed}", namesakes.Namesakes(seed).spec)
    grow(tmp_path, "Grown.Media.Service.Session.Operation.Json.Codec.Secrets.Client")
    (tmp_path / "All.csproj").write_text(PROJECT)
    (tmp_path / "Main.cs").write_text(PROGRAM)

    build(tmp_path)

    found = {tuple(pair) for pair in json.loads(run(tmp_path, "All"))}
    for package, each in hostile.items():
        assert {(package, text) for text in (*each.fields, *each.values)} <= found


@pytest.mark.parametrize("seed", range(8))
def test_text_is_only_in_literals_and_documentation(tmp_path, seed):
    output = sdk(tmp_path, "Sdk", Hostile(seed).spec)

    paths = list(output.rglob("*.cs"))
    assert len({str(path).lower() for path in paths}) == len(paths)
    for path in (each for each in paths if each.parent.name != "Runtime"):
        text = path.read_text("utf-8")
        assert text.replace("\n", "").isprintable() and path.name.isascii()
        assert not re.search(rf"\b{MARKER}\b|//|/\*|#", _NOT_CODE.sub("", text))
    assert not re.search(
        r"(?<!\\)<[b!]|^# Marker", (output / "README.md").read_text("utf-8"), re.M
    )


def test_the_order_of_a_spec_changes_no_byte(tmp_path):
    spec = namesakes.Namesakes(0).spec
    backwards = spec | {
        "paths": dict(reversed(spec["paths"].items())),
        "components": {
            "schemas": dict(reversed(spec["components"]["schemas"].items()))
        },
    }
    written = []
    for name, each in ("forwards", spec), ("backwards", backwards):
        (tmp_path / name).mkdir()
        output = sdk(tmp_path / name, "Sdk", each)
        written.append(
            {p.relative_to(output): p.read_bytes() for p in output.rglob("*.*")}
        )

    assert written[0] == written[1]


@pytest.mark.parametrize(
    "package",
    ["", "a b", "A..B", "1A", "class", "Contoso.System", "Client", "bin", "../A"],
)
def test_a_package_that_could_not_compile_is_refused(package):
    assert TARGET.objection_to(package)


@pytest.mark.parametrize(
    "title", ["", "1Password", "Stream", "名前", "x" * 300, "bin", "Con"]
)
def test_any_title_gives_a_package(title):
    assert not TARGET.objection_to(TARGET.package_for(title))
