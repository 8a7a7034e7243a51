from hashlib import sha256
from pathlib import Path

import pytest
from fluentgen.core.config import Filter
from fluentgen.core.diagnostics import Report

from tests.read.helpers import HEAD, read, refusal, schema, spec, write

STORAGE = Path(__file__).resolve().parents[3] / "shared" / "data" / "storage"
GONE = {"$ref": "gone.json"}


def names(documents):
    return [documents.relative_name(at) for _, at in documents.files()]


@pytest.mark.parametrize("folder", ["../café x", "../caf%C3%A9%20x", "..\\café x"])
def test_files_that_refer_to_each_other_have_one_origin_a_node(folder):
    write(
        {
            "api/a.json": spec(A={"$ref": f"{folder}/b.yaml#/B"}, C={"type": "string"}),
            "café x/b.yaml": "B: {$ref: '../api/./a.json#/components/schemas/C'}",
        }
    )
    documents = read("./api/a.json")
    assert schema(documents, "A") == schema(documents, "C")
    assert names(documents) == ["", "../café x/b.yaml"]


@pytest.mark.parametrize(
    "ref", ["#/x-a/~1p~1{id}/0/100%", "#/x-a/~1p~1%7Bid%7D/0/100%25"]
)
def test_a_reference_reaches_any_part(ref):
    write({"a.json": {**spec(A={"$ref": ref}), "x-a": {"/p/{id}": [{"100%": True}]}}})
    node, at = schema(read("a.json"), "A")
    assert (node, at.pointer) == (True, "/x-a/~1p~1{id}/0/100%")


def test_data_and_property_names_are_no_references():
    data = {"example": GONE, "default": GONE, "enum": [GONE], "x-note": GONE}
    write({"a.json": spec(A={**data, "properties": {"$ref": {"type": "string"}}})})
    report = Report()
    assert names(read("a.json", report=report)) == [""]
    assert report.diagnostics == []


@pytest.mark.parametrize("name", ["example", "default", "x-note", "properties"])
def test_a_property_may_be_named_like_a_keyword(name):
    write({"a.json": spec(A={"properties": {name: GONE}})})
    assert refusal(read, "a.json")[0].origin.pointer.endswith(f"/{name}/$ref")


def test_example_files_load_only_when_resolved():
    paths = {"/a": {"get": {"x-ms-examples": {"One": {"$ref": "one.json"}}}}}
    write({"a.json": {"swagger": "2.0", "paths": paths}, "one.json": "{}"})
    documents = read("a.json")
    assert list(documents.inputs()) == ["a.json"]
    assert documents.resolve("one.json", documents.roots[0][1])[0] == {}
    assert documents.inputs()["one.json"] == sha256(b"{}").hexdigest()


def test_a_discriminator_mapping_loads_its_files():
    mapping = {"cat": "cat.json", "dog": "pets.Dog"}
    write({"a.json": spec(A={"discriminator": {"mapping": mapping}}), "cat.json": {}})
    assert names(read("a.json")) == ["", "cat.json"]


def test_all_dangling_references_are_shown_together():
    write({"a.json": spec(Pet={}, A={"$ref": "#/components/schemas/pet"}, B=GONE)})
    first, second = refusal(read, "a.json")
    assert (first.code, second.code) == ("dangling-ref", "dangling-ref")
    assert first.fix.endswith("Did you mean 'Pet'?")
    assert first.place() == ("a.json", (11, 5))


def test_an_unquoted_reference_is_explained():
    write({"a.yaml": HEAD + "paths:\n  /a:\n    $ref: #/x"})
    assert "quote it" in refusal(read, "a.yaml")[0].fix


def test_a_dangling_reference_that_may_not_be_needed_is_a_warning():
    write({"a.yaml": HEAD + "components: {responses: {R: {$ref: '#/x'}}}"})
    write({"b.json": spec(A=GONE)})
    report = Report()
    read("a.yaml", report=report)
    read("b.json", report=report, exclude=Filter(tags=("old",)))
    assert [found.code for found in report.warnings] == ["dangling-ref"] * 2


@pytest.mark.parametrize("target", ["#/components/schemas/A", "b.json"])
def test_a_loop_of_references_is_an_error(target):
    back = {"$ref": "a.json#/components/schemas/A"}
    write({"a.json": spec(A={"$ref": target}), "b.json": back})
    assert {found.code for found in refusal(read, "a.json")} == {"ref-loop"}


def test_a_long_chain_is_followed():
    chain = {f"S{n}": {"$ref": f"#/components/schemas/S{n + 1}"} for n in range(3000)}
    write({"a.json": spec(**chain, S3000={"type": "string"})})
    assert schema(read("a.json"), "S0")[0] == {"type": "string"}
    write({"a.json": spec(**chain)})
    (found,) = refusal(read, "a.json")
    assert found.origin.pointer == "/components/schemas/S2999/$ref"


@pytest.mark.parametrize(
    ("ref", "title"),
    [
        ("#top", "Top"),
        ("https://example.com/pet#/$defs/tag", "Tag"),
        ("https://example.com/pet#tag", "Tag"),
        ("#/components/schemas/Pet/properties/local", "Tag"),
        ("#/components/schemas/Pet/properties/sibling", "Owner"),
        ("#/components/schemas/Pet/properties/loose", "Top"),
    ],
)
def test_ids_and_anchors(ref, title):
    pet = {
        "$id": "https://example.com/pet",
        "$defs": {"tag": {"$anchor": "tag", "title": "Tag"}},
        "properties": {
            "local": {"$ref": "#/$defs/tag"},
            "sibling": {"$ref": "owner"},
            "loose": {"$ref": "#/components/schemas/Top"},
        },
    }
    owner = {"$id": "https://example.com/owner", "title": "Owner"}
    top = {"$anchor": "top", "title": "Top"}
    write({"a.json": spec(A={"$ref": ref}, Pet=pet, Owner=owner, Top=top)})
    assert schema(read("a.json"), "A")[0]["title"] == title


@pytest.mark.parametrize(
    ("home", "ref"),
    [
        ("https://example.com/v1/api", "parts/b.json"),
        ("https://example.com/v1/api", "https://example.com/v1/parts/b.json"),
        ("parts/api", "b.json"),
    ],
)
def test_self_is_the_base_of_references(home, ref):
    root = {**spec(A={"$ref": ref}), "openapi": "3.2.0", "$self": home}
    write({"a.json": root, "parts/b.json": {"title": "B"}})
    assert schema(read("a.json"), "A")[0] == {"title": "B"}


def test_a_spec_named_twice_is_one_root():
    write({"a.json": spec(A={"$ref": "b.json#/info"}), "b.json": spec()})
    documents = read("a.json", "b.json", "./a.json")
    assert len(documents.roots) == 2
    assert schema(documents, "A")[0] is documents.roots[1][0]["info"]


@pytest.mark.skipif(not STORAGE.is_dir(), reason="needs ../shared/data/storage")
def test_azure_storage_reads_as_one_api():
    specs = [str(path) for path in sorted(STORAGE.rglob("2021-01-01/*.json"))]
    files = names(read(*specs))
    assert len(files) > len(specs) > 1
    assert not any("examples/" in name for name in files)
