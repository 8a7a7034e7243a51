import pytest

from tests.read.helpers import read, refusal, schema, spec, write

B = {"title": "B"}


def test_a_url_and_the_files_on_its_origin(serve):
    server = serve(
        {
            "/latest": (302, {"Location": "/v1/a.json"}, b""),
            "/v1/a.json": spec(A={"$ref": "my parts/b.json"}),
            "/v1/my%20parts/b.json": B,
        }
    )
    documents = read(server.url + "/latest")
    node, at = schema(documents, "A")
    assert (node, documents.relative_name(at)) == (B, "my parts/b.json")
    assert documents.roots[0][1].source.name == server.url + "/latest"


@pytest.mark.parametrize("start", ["file", "url", "redirect"])
def test_another_origin_needs_the_flag(serve, start):
    other = serve({"/b.json": B})
    target = other.url + "/b.json"
    root = spec(A={"$ref": "moved" if start == "redirect" else target})
    write({"a.json": root})
    home = serve({"/a.json": root, "/moved": (302, {"Location": target}, b"")})
    name = "a.json" if start == "file" else home.url + "/a.json"
    (found,) = refusal(read, name)
    assert found.code == "remote-ref" and "--remote-refs" in found.fix
    assert other.requests == []
    assert schema(read(name, remote_refs=True), "A")[0] == B


@pytest.mark.parametrize("way", ["uri", "path", "self", "redirect"])
def test_a_remote_document_never_reads_a_local_file(serve, tmp_path, way):
    write({"b.json": B})
    file = tmp_path / "b.json"
    root = spec(
        A={"$ref": {"uri": file.as_uri(), "path": str(file)}.get(way, "b.json")}
    )
    pages = {"/a.json": root}
    if way == "self":
        root["$self"] = (tmp_path / "a.json").as_uri()
    if way == "redirect":
        pages["/b.json"] = (302, {"Location": file.as_uri()}, b"")
    (found,) = refusal(read, serve(pages).url + "/a.json", remote_refs=True)
    assert "cannot be read" in found.message


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ((403, {}, b""), "answered 403"),
        ((200, {}, b"<html>Sign in</html>"), "HTML"),
        ((200, {"Content-Length": 999}, b"openapi: 3.0.0\n"), "cut off"),
        ((200, {"Content-Length": 10**10}, b""), "larger than the limit"),
        ((302, {"Location": "/a"}, b""), "answered 302"),
    ],
)
def test_a_failed_download_says_why(serve, page, cause):
    url = serve({"/a": page}).url + "/a"
    (found,) = refusal(read, url)
    assert str(found).startswith(url) and cause in found.message


def test_a_password_in_the_url_is_neither_sent_nor_shown(serve):
    server = serve({})
    (found,) = refusal(read, server.url.replace("//", "//me:hunter2@") + "/a")
    assert "hunter2" not in str(found) and server.requests == []
