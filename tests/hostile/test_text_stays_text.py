"""Generates, imports and calls SDKs of hostile specs. HOSTILE_SEEDS=500 tries more."""

import ast
import contextlib
import importlib
import io
import json
import os
import pkgutil
import re
import tokenize
import tomllib
from functools import reduce
from types import SimpleNamespace
from urllib.parse import unquote

import black
import fluentgen
import httpx2
import pytest
from fluentgen.core.config import Config
from fluentgen.core.diagnostics import Report
from fluentgen.name.names import CLIENT, parameters_of
from fluentgen.pipeline import analyse
from fluentgen.surface.distribution import NOTICE
from fluentgen.targets.registry import target_for
from markdown_it import MarkdownIt

from tests.hostile.texts import MARKER, Hostile
from tests.sdk import Script, generate, load

SEEDS = range(int(os.environ.get("HOSTILE_SEEDS", 8)))
TOKEN = re.compile(r"[!#$%&'*+.^_`|~0-9A-Za-z-]+")
OUR_COMMENTS = re.compile(r"# (GENMHASH:[0-9A-F:]{65}|[\w ,.:'`()\[\]-]+)")


@pytest.fixture(scope="module", params=SEEDS)
def made(request, tmp_path_factory):
    hostile, top = Hostile(request.param), tmp_path_factory.mktemp("hostile")
    folder = top / "a" / "b" / "c"
    folder.mkdir(parents=True)
    result = generate(folder, hostile.spec)
    spec = folder / "spec.json"
    analysis = analyse(Config(spec=(str(spec),)), Report())
    return SimpleNamespace(
        hostile=hostile,
        top=top,
        spec=spec,
        out=result.output,
        sdk=load(result),
        analysis=analysis,
    )


def written(made, suffix):
    """The files that a spec's text can reach."""
    paths = sorted(made.out.rglob(f"*{suffix}"))
    return [path for path in paths if not {"_runtime", "testing"} & {*path.parts}]


def assert_no_marker_runs(source):
    numbers = [n.value for n in ast.walk(ast.parse(source)) if type(n) is ast.Constant]
    assert MARKER not in numbers
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            assert OUR_COMMENTS.fullmatch(token.string)
            assert str(MARKER) not in token.string.partition("GENMHASH")[0]


def call(made, script, method, depth, *path, settings=(), **values):
    """Calls the operation with that many segments; values are by location, or `body`."""
    names = made.analysis.names
    (operation,) = (
        each
        for each in made.analysis.api.operations.values()
        if (each.method, each.id.count("/")) == (method, depth)
    )
    keywords = {
        name: values[id_.partition(".")[0]]
        for id_, name in names.tables[parameters_of(operation.id)].items()
        if id_.partition(".")[0] in values
    }
    inner = script.client(made.sdk, **dict(settings)).inner
    return reduce(getattr, filter(None, names.inner(operation.id)), inner)(
        *path, **keywords
    )


def assert_no_second_header(script):
    for request in script.requests:
        assert "x-marker" not in request.headers
        for name, value in request.headers.raw:
            assert TOKEN.fullmatch(name.decode())
            assert not re.search(rb"[\r\n\x00]", value)


def test_no_text_becomes_code_in_the_sdk_or_its_tests(made):
    assert made.out / "tests" / "test_examples.py" in written(made, ".py")
    for path in written(made, ".py"):
        assert_no_marker_runs(path.read_bytes().decode())
    for module in pkgutil.walk_packages(made.sdk.__path__, f"{made.sdk.__name__}."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    project = tomllib.loads((made.out / "pyproject.toml").read_text("utf-8"))
    assert project.keys() == {"build-system", "project", "tool"}


def test_wide_names_in_imports_are_laid_out_as_black_would(made):
    for path in written(made, "__init__.py"):
        source = path.read_text("utf-8")
        assert black.format_str(source, mode=black.Mode()) == source


def test_no_text_becomes_markup(made):
    for path in written(made, ".md"):
        text = path.read_text("utf-8").replace(f"<!-- {NOTICE} -->", "", 1)
        blocks = MarkdownIt("js-default", {"html": True}).parse(text)
        assert [each.tag for each in blocks].count("h1") == 2, "one title, closed"
        for token in (t for block in blocks for t in [block, *(block.children or ())]):
            assert token.type not in ("html_block", "html_inline", "image"), token
            if token.type == "link_open":
                assert (path.parent / unquote(token.attrs["href"])).is_file()
            if token.type == "fence" and token.info == "python":
                assert_no_marker_runs(token.content)


def test_files_stay_in_the_output_folder_under_plain_names(made):
    files = [path for path in made.top.rglob("*") if path.is_file()]
    assert [path for path in files if made.out not in path.parents] == [made.spec]
    for path in written(made, ""):
        assert re.fullmatch(r"[\w.-]{1,100}", path.name, re.ASCII), path
        assert path.stem.upper() != "CON"


def test_the_sdk_reads_back_as_unedited(made):
    assert fluentgen.check(made.spec, made.out).up_to_date


def test_names_and_values_cross_the_wire_unchanged(made):
    hostile, data = made.hostile, made.hostile.data
    answers = (httpx2.Response(200, content=json.dumps(d)) for d in (data, [data]))
    value, script = hostile.values[0], Script(*answers)
    model = call(made, script, "POST", 1, body=data)
    assert script.bodies == [data] and model.to_dict() == data
    assert not model.additional_properties
    listed = call(made, script, "GET", 1, query=value, cookie=value)
    assert listed == [model]
    request = script.requests[1]
    assert (
        unquote(request.url.raw_path.decode().partition("?")[0]) == f"/{hostile.word}"
    )
    assert request.url.params.multi_items() == [(hostile.query, value)]
    name, _, sent = request.headers["cookie"].rpartition("=")
    assert (unquote(name), unquote(sent)) == (hostile.cookie, value)
    assert_no_second_header(script)


def test_no_name_media_type_credential_or_server_adds_a_header(made):
    value, script = made.hostile.values[0], Script(*[None] * 20)
    keywords = made.analysis.names.tables[CLIENT].values()
    attempts = [
        {"header": "plain"},
        {"header": value},
        {"settings": {"base_url": None}},
        *({"settings": {"base_url": None, name: value}} for name in keywords),
        *({"settings": {name: text}} for name in keywords for text in ("plain", value)),
    ]
    call(made, script, "GET", 2, "key")
    for attempt in attempts:
        with contextlib.suppress(made.sdk.UsageError):
            call(made, script, "GET", 2, "key", **attempt)
    with contextlib.suppress(made.sdk.UsageError):
        call(made, script, "POST", 3, "key", body=value)
    assert {request.url.host for request in script.requests} == {"api.example.test"}
    assert_no_second_header(script)


@pytest.mark.parametrize(
    ("title", "package"),
    [
        ("../../marker", "marker"),
        ("import", "api_import"),
        ("CON", "api_con"),
        ("Tests", "api_tests"),
        ("名", "api"),
        ("w" * 300, "w" * 60),
    ],
)
def test_any_title_gives_a_package_that_can_be_saved(title, package):
    assert target_for("python").package_for(title) == package
