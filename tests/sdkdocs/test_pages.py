import posixpath

import black
import pytest
from fluentgen import ConflictError
from fluentgen.model.types import Doc
from fluentgen.surface import markdown
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tests.fluent.specs import TEXT, many, op, ref, spec, thing
from tests.sdk import generate
from tests.sdkdocs.helpers import ID, blocks, crud, documents, passes, read, zoo

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
MARKUP = "a | b ]( &lt;i&gt; <b x {{ y }} ``` \\ \"'"
TESTS = "tests/test_examples.py"


def inline(text):
    return [child for token in PARSER.parse(text) for child in token.children or ()]


@pytest.fixture(scope="module")
def sdk(tmp_path_factory):
    return generate(tmp_path_factory.mktemp("zoo"), zoo(), package="zoo")


def test_every_operation_is_on_a_page(sdk):
    pages = "".join(documents(sdk).values())
    for path, operations in zoo()["paths"].items():
        for method in operations:
            assert f"`{method.upper()} {path}`" in pages
    assert "- `pen.clean()`" in read(sdk, "docs/pen.md")
    assert "- `zoo.visits.list()`" in read(sdk, "docs/zoo.md")


def test_links_lead_to_pages_and_every_page_is_linked(sdk):
    pages = {p: text for p, text in documents(sdk).items() if p.endswith(".md")}
    targets = {
        posixpath.normpath(posixpath.join(posixpath.dirname(path), each.attrs["href"]))
        for path, text in pages.items()
        for each in inline(text)
        if each.type == "link_open"
    }
    assert targets == set(pages)


def test_a_small_tree_is_a_diagram(sdk):
    [diagram] = blocks(read(sdk, "README.md"), "mermaid")
    assert '    client --> n_zoo["zoos(…)"]\n' in diagram
    assert '    n_zoo --> n_pen["pens(…)"]\n' in diagram


def test_authentication_is_by_the_schemes_of_the_api(tmp_path):
    api = zoo() | {"servers": [{"url": "https://zoo.example.test"}]}
    api["components"]["securitySchemes"] = {
        "Staff": {"type": "http", "scheme": "basic"},
        "zooKey": {"type": "apiKey", "in": "header", "name": "X-Zoo|Key"},
    }
    api["security"] = [{"Staff": []}, {"zooKey": []}]
    result = generate(tmp_path, api, package="zoo")
    readme = read(result, "README.md")
    assert "| `zoo_key` | An API key, sent as the header `X-Zoo\\|Key` |" in readme
    code = blocks(readme)[0]
    assert 'staff=(os.environ["ZOO_USER"], os.environ["ZOO_PASSWORD"])' in code
    setting = "import os; os.environ.update(ZOO_USER='a', ZOO_PASSWORD='b')\n"
    assert "zoo.example.test" in passes(result, "-c", f"{setting}{code}print(client)")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("a1 _*[]()<>&#;!|\\~-+=.:/{%$@", min_size=1).map(str.strip).filter(bool))
def test_text_stays_text(words):
    shown = markdown.text(words)
    for frame in "{}", "# {}", "> {}", "| {} |\n|---|":
        tokens = inline(frame.format(shown))
        assert [(each.type, each.content) for each in tokens] == [("text", words)]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("a `|*<>", min_size=1).map(str.strip).filter(bool))
def test_code_stays_code_and_backticks_open_nothing_else(words):
    for text in f"- {markdown.code(words)}", f"| {markdown.cell(words)} |\n|---|":
        assert [(t.type, t.content) for t in inline(text)] == [("code_inline", words)]
    kinds = {each.type for each in inline(markdown.text(words))}
    assert kinds <= {"text", "code_inline"}


def test_a_spec_full_of_markup(tmp_path):
    field = {**TEXT, "description": MARKUP, "example": f"\n```\n{MARKUP}"}
    operations = crud("/a`b|c", "id", ref("Thing"))
    operations["GET /x"] = op(TEXT, id=f"x {MARKUP}\n# Heading", summary=MARKUP)
    api = spec(operations, Thing=thing("note", id=ID, note=field))
    api["info"] = {"title": f"{MARKUP}\n# Heading", "version": "*1*"}
    result = generate(tmp_path, api)
    passes(result, "-m", "pytest")
    for path, text in documents(result).items():
        if path.endswith(".md"):
            tokens = PARSER.parse(text)
            assert sum(t.tag == "h1" and t.nesting == 1 for t in tokens) == 1
            plain = {"text", "code_inline", "softbreak", "link_open", "link_close"}
            assert {each.type for each in inline(text)} <= plain
            for code in blocks(text):
                compile(code, path, "exec")


def test_the_order_of_the_spec_changes_nothing(sdk, tmp_path):
    api = zoo()
    api["paths"] = dict(reversed(api["paths"].items()))
    api["components"]["schemas"] = dict(reversed(api["components"]["schemas"].items()))
    assert documents(generate(tmp_path, api, package="zoo")) == documents(sdk)


def test_a_new_field_changes_one_page(sdk, tmp_path):
    api = zoo()
    api["components"]["schemas"]["Feed"]["properties"]["brand"] = TEXT
    before, after = documents(sdk), documents(generate(tmp_path, api, package="zoo"))
    assert [path for path in after if after[path] != before[path]] == ["docs/feed.md"]


def changed_zoo():
    api = zoo()
    api["components"]["schemas"]["Feed"]["required"].append("kilos")
    return api


def test_reformatting_the_tests_is_no_edit(tmp_path):
    result = generate(tmp_path, zoo(), package="zoo")
    text = black.format_str(read(result, TESTS), mode=black.Mode(line_length=50))
    (result.output / TESTS).write_text(text, encoding="utf-8")
    text = read(generate(tmp_path, changed_zoo(), package="zoo"), TESTS)
    assert '.with_kind("hay").with_kilos(1)' in text


def test_an_edited_test_is_never_overwritten_silently(tmp_path):
    result = generate(tmp_path, zoo(), package="zoo")
    text = read(result, TESTS).replace('"hay"', '"fish"')
    (result.output / TESTS).write_text(text, encoding="utf-8")
    with pytest.raises(ConflictError):
        generate(tmp_path, changed_zoo(), package="zoo")
    assert read(result, TESTS) == text


def test_a_setter_shows_its_type_or_its_values(sdk):
    page = read(sdk, "docs/feed.md")
    assert '| `with_kind` | `"hay"`, `"fish"` | yes |' in page
    assert "| `with_kilos` | `int` |  |" in page


def test_a_url_is_code_and_a_schemas_name_is_no_summary():
    assert markdown.text("See (https://a.test/b_c).") == "See (`https://a.test/b_c`)."
    assert markdown.gist(Doc("tax_param", "The tax. More.")) == "The tax."


def test_a_relative_server_a_token_and_a_create_on_another_page(tmp_path):
    repo = ref("Repo")
    operations = {"POST /my/repos": op(repo, repo), "GET /repos/{name}": op(repo)}
    api = spec(operations | {"GET /my/repos": op(many(repo))}, Repo=thing(name=TEXT))
    api["components"]["securitySchemes"] = {
        name: {"type": "http", "scheme": name} for name in ("basic", "bearer")
    }
    api |= {"servers": [{"url": "/v1"}], "security": [{"basic": []}, {"bearer": []}]}
    result = generate(tmp_path, api, package="hub")
    code = blocks(read(result, "README.md"))[0]
    assert 'base_url="https://api.example.com/v1"' in code
    assert "HUB_BEARER" in code and "basic" not in code
    assert "Create one through [`client.my.repos`](" in read(result, "docs/repo.md")
