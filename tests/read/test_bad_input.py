import os

import pytest
from fluentgen.read import library, locations
from fluentgen.read.limits import MAX_DEPTH

from tests.read.helpers import HEAD, parse, read, refusal, spec, write


def laughs(first, levels):
    lines = [f"a0: &a0 {first}"]
    lines += [f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]" for n in range(levels)]
    return "\n".join(lines)


def alias_tower():
    return "a0: &a0 x\n" + "".join(
        f"a{n + 1}: &a{n + 1} {'[' * 100}*a{n}{']' * 100}\n" for n in range(5)
    )


BAD = {
    "empty": ("", "empty-file", 1),
    "only-comments": ("# nothing\n", "empty-file", 1),
    "login-page": ("\n<!DOCTYPE html><title>Sign in</title>", "html-page", 1),
    "cut-off-json": ('{"openapi": "3.0.0",\n"info": {"ti', "invalid-json", 2),
    "trailing-comma": ('{\n"openapi": "3.0.0",}', "invalid-json", 2),
    "cut-off-yaml": (HEAD + 'paths: {"/a', "invalid-yaml", 3),
    "tab": (HEAD + "paths:\n\t/a: {}", "invalid-yaml", 4),
    "control-character": (HEAD + "é: \x01", "invalid-yaml", 3),
    "escaped-surrogate": (HEAD + 'a: "\\ud800"', "invalid-yaml", 3),
    "two-documents": (HEAD + "---\na: 1", "invalid-yaml", 4),
    "object-as-key": (HEAD + "a: {{name}}", "invalid-yaml", 3),
    "alias-in-itself": (HEAD + "a: &a [*a]", "invalid-yaml", 3),
    "merged-text": (HEAD + "<<: text", "invalid-yaml", 3),
    "merge-markers": (HEAD + "<<<<<<< a\nb: 1\n=======\n>>>>>>> c", "merge-markers", 3),
    "latin-1": (HEAD.encode() + b"a: caf\xe9", "invalid-encoding", 3),
    "gzip": (b"\x1f\x8b\x08\x08abc", "invalid-encoding", 1),
    "list": ("[1]", "not-a-spec", 1),
    "text": ("404 Not Found", "not-a-spec", 1),
    "asyncapi": ("asyncapi: 3.0.0", "not-a-spec", 1),
    "version-4": ("info: {}\nopenapi: 4.0.0", "unknown-version", 2),
    "version-3.10": ("openapi: 3.10", "unknown-version", 1),
    "version-as-list": ("swagger: [2]", "unknown-version", 1),
    "deep-json": ('{"a":\n' + "[" * 200_000 + "]" * 200_000 + "}", "too-deep", 2),
    "deep-flow-yaml": (HEAD + "a: " + "[" * 200_000, "too-deep", 3),
    "deep-block-yaml": (HEAD + "a:\n" + "- " * 200_000, "too-deep", 4),
    "deep-aliases": (alias_tower(), "too-deep", 4),
    "billion-laughs": (laughs("[x]", 12), "too-large", 7),
    "long-laughs": (laughs("x" * 100_000, 5), "too-large", 5),
    "endless-number": ('{"a":\n' + "9" * 100_000 + "}", "too-large", 2),
    "too-many-yaml-values": ("- [a]\n" * 3_000_000, "too-large", 1),
    "too-many-values": ("[" + "[]," * 6_000_000 + "1]", "too-large", 1),
}


@pytest.mark.parametrize("name", BAD)
def test_bad_input_is_refused_with_its_place(name):
    content, code, line = BAD[name]
    write({"spec": content})
    (found,) = refusal(read, "spec")
    assert found.code == code
    assert str(found).startswith(f"spec:{line}:")


@pytest.mark.parametrize("start", ["", "# YAML\n"])
def test_the_depth_limit_is_exact(start):
    assert parse(start + "[" * MAX_DEPTH + "]" * MAX_DEPTH).values == MAX_DEPTH
    deeper = start + "[" * (MAX_DEPTH + 1) + "]" * (MAX_DEPTH + 1)
    assert refusal(parse, deeper)[0].code == "too-deep"


def test_each_unreadable_spec_is_named():
    write({"folder/a": "", "Pets.yaml": HEAD})
    missing, folder = refusal(read, "gone.yaml", "Pets.yaml", "folder")
    assert str(missing).startswith("gone.yaml: error: cannot be read: there is no such")
    assert "it is a folder" in folder.message


def test_no_spec_at_all():
    assert refusal(read)[0].code == "no-spec"


@pytest.mark.parametrize("module", [locations, library])
def test_the_size_limit_holds_for_one_file_and_for_all(monkeypatch, module):
    monkeypatch.setattr(module, "MAX_BYTES", 1000)
    write({"a.json": spec(A={"$ref": "b.json"}), "b.json": {"title": "x" * 1000}})
    assert refusal(read, "a.json")[0].code == "too-large"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_reference_never_waits_on_a_pipe():
    os.mkfifo("pipe")
    write({"a.json": spec(A={"$ref": "pipe"})})
    assert "not a regular file" in refusal(read, "a.json")[0].message


@pytest.mark.parametrize(
    "ref",
    [
        "a\0b",
        "%00",
        "http://[",
        "file:///[",
        "//[",
        "x" * 5000,
        "#/info/title/0",
        "#%ff",
        "urn:x",
        7,
    ],
    ids=lambda ref: ascii(ref)[:20],
)
def test_a_malformed_reference_is_located(ref):
    write({"a.json": spec(A={"$ref": ref})})
    (found,) = refusal(read, "a.json")
    assert found.origin.pointer == "/components/schemas/A/$ref"
