"""What stays the same in generated signatures and hashes. None of it needs dotnet."""

import re

from tests.sdk import ROOT, generate


def signature(folder, *parameters, config=None, **options):
    """Each parameter is a name in the query, with `!` after it if it is required."""
    listed = [
        {
            "name": each.rstrip("!"),
            "in": "query",
            "required": each.endswith("!"),
            "schema": {"type": "string"},
        }
        for each in parameters
    ]
    operation = {
        "operationId": "find",
        "parameters": listed,
        "responses": {"204": {"description": ""}},
    }
    spec = {
        "openapi": "3.1.0",
        "info": {"title": "Sample", "version": "1"},
        "paths": {"/find": {"post": operation}},
    }
    output = generate(folder, spec, config, "Sdk", language="csharp", **options).output
    found = {
        " ".join(re.search(r"Task FindAsync\((.*?),\s+Canc", text, re.S)[1].split())
        for name in ("Client.cs", "Operations/InnerClient.cs")
        for text in [(output / "Sdk" / name).read_text("utf-8")]
    }
    (in_both_layers,) = found
    return (
        in_both_layers.replace("string? ", "?")
        .replace("string ", "")
        .replace(" = null", "=")
    )


def test_a_new_argument_comes_last_until_a_fresh_start(tmp_path):
    assert signature(tmp_path, "m", "z!") == "z, ?m="
    assert signature(tmp_path, "a", "m", "z!") == "z, ?m=, ?a="
    assert signature(tmp_path, "b", "a", "m", "z!") == "z, ?m=, ?a=, ?b="
    assert signature(tmp_path, "a", "m", "z!", fresh=True) == "z, ?a=, ?m="


def test_a_renamed_argument_keeps_its_place(tmp_path):
    signature(tmp_path, "a", "m")
    config = {"names": {"parameters": {"a": "z"}}}

    assert signature(tmp_path, "a", "m", config=config) == "?z=, ?m="
    assert signature(tmp_path, "a", "m", config=config) == "?z=, ?m="


def test_an_optional_argument_before_a_required_one_has_no_default(tmp_path):
    signature(tmp_path, "a!", "b!", "c")

    assert signature(tmp_path, "a", "b!", "c") == "?a, b, ?c="
    assert signature(tmp_path, "a", "b", "c") == "?a=, ?b=, ?c="
    assert signature(tmp_path, "a", "b", "c", "d!") == "?a, ?b, ?c, d"


def test_every_builders_constructor_has_the_same_body(tmp_path):
    config = ROOT / "specs/batchai.fluentgen.yaml"
    output = generate(tmp_path, None, config, "BatchAI", language="csharp").output

    hashes = [
        re.search(
            rf"GENMHASH:(\w+):(\w+)\s+public {path.stem}\(", path.read_text("utf-8")
        ).groups()
        for path in output.glob("BatchAI/Builders/*.cs")
    ]

    signatures, bodies = map(set, zip(*hashes, strict=True))
    assert len(signatures) == len(hashes) > 10 and len(bodies) == 1


def test_reordering_a_union_does_not_change_its_type(tmp_path):
    variants = [{"type": "string"}, {"type": "integer"}, {"type": "boolean"}]
    for order in variants, variants[::-1]:
        spec = {
            "openapi": "3.1.0",
            "info": {"title": "Sample", "version": "1"},
            "components": {
                "schemas": {"Box": {"properties": {"size": {"oneOf": order}}}}
            },
        }
        output = generate(tmp_path, spec, None, "Sdk", language="csharp").output
        text = (output / "Sdk/Models/Box.cs").read_text("utf-8")
        assert "public OneOf<bool, long, string>? Size" in text
