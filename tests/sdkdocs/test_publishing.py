"""An SDK as a package: its metadata, its version, and the parts that it has."""

import email.policy
import json
import subprocess
import tomllib
import zipfile

import pytest
from fluentgen import InputError
from fluentgen.surface.distribution import NOTICE, spdx
from hypothesis import given, settings
from hypothesis import strategies as st
from packaging.licenses import canonicalize_license_expression

from tests.csharp.dotnet import dotnet, needs_dotnet
from tests.fluent.specs import TEXT, op, spec, thing
from tests.sdk import Script, generate, load
from tests.sdkdocs.helpers import passes, read

ODD = 'Shops "à la" $([System.Math]::Abs(-1)); 5%41 \\ & @(x) 😀'
API = spec({"GET /shop": op(thing(name=TEXT), id="getShop")}) | {
    "info": {
        "title": "Shop",
        "version": "1",
        "description": f"{ODD} here. More\ntext.",
        "license": {"name": "Apache 2.0", "url": "https://example.test/license"},
        "contact": {"name": 'Shop,\n"Inc."', "email": "mailto:api@example.test"},
        "termsOfService": "/terms",
    },
    "externalDocs": {"url": "https://example.test/docs?a=1&b=%20"},
}
GIVEN = {
    "name": "shop-sdk",
    "license": "mit or apache-2.0",
    "authors": ["A; B", {"email": "c@example.test"}],
    "urls": {"Bug tracker": "https://b.test", "Repository": "https://r.test"},
}


@pytest.fixture(scope="module")
def sdk(tmp_path_factory):
    config = {"package_version": "1.2.3"}
    return generate(tmp_path_factory.mktemp("shop"), API, config, "shop_api")


def files(result):
    found = (each for each in result.output.rglob("*") if each.is_file())
    return {each.relative_to(result.output).as_posix() for each in found}


def test_the_wheel_and_sdist_have_the_specs_metadata(sdk, tmp_path):
    pytest.importorskip("setuptools", minversion="77")
    pytest.importorskip("build.env")
    pytest.importorskip("twine")
    passes(sdk, "-m", "build", "--no-isolation", "--outdir", tmp_path)
    [wheel], [sdist] = tmp_path.glob("*.whl"), tmp_path.glob("*.tar.gz")
    passes(sdk, "-m", "twine", "check", "--strict", wheel, sdist)

    with zipfile.ZipFile(wheel) as archive:
        assert "shop_api/testing/service.json" in archive.namelist()
        text = archive.read("shop_api-1.2.3.dist-info/METADATA").decode()
    metadata = email.message_from_string(text, policy=email.policy.default)
    assert metadata["Summary"] == f"{ODD} here."
    assert metadata["License-Expression"] == "Apache-2.0"
    assert metadata["Author-email"] == '"Shop, \\"Inc.\\"" <api@example.test>'
    assert metadata.get_all("Project-URL") == [
        "Documentation, https://example.test/docs?a=1&b=%20",
        "License, https://example.test/license",
    ]


def test_the_version_is_in_the_package_and_its_requests(sdk):
    module, script = load(sdk), Script({})
    script.client(module).inner.get_shop()
    assert module.__version__ == "1.2.3"
    assert script.requests[0].headers["user-agent"] == "shop_api-python/1.2.3"


@pytest.mark.parametrize("language", ["python", "csharp"])
def test_files_say_that_they_are_generated_and_reviews_fold_them(tmp_path, language):
    result = generate(tmp_path, API, package="Shop", language=language)
    paths = sorted(files(result))
    silent = {path for path in paths if NOTICE not in read(result, path)[:200]}
    assert silent <= {"fluentgen.lock", "Shop/py.typed", "Shop/testing/service.json"}

    subprocess.run(["git", "init", "-q"], cwd=result.output, check=True)
    command = ["git", "check-attr", "linguist-generated", "tests/test_mine.py", *paths]
    lines = subprocess.check_output(command, cwd=result.output, text=True).splitlines()
    shown = {line.split(":")[0] for line in lines if not line.endswith(": set")}
    assert shown - {"pyproject.toml", "Shop.csproj"} == {
        ".gitattributes",
        "README.md",
        "tests/test_mine.py",
    }


def test_settings_replace_the_specs_metadata_and_omit_parts(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/.gitattributes").write_text("* text=auto\n")
    generate(tmp_path, API, package="shop")
    config = {"distribution": GIVEN, "omit": ["fake", "docs"]}
    result = generate(tmp_path, API, config, "shop")

    project = tomllib.loads(read(result, "pyproject.toml"))["project"]
    assert (project["name"], project["license"]) == ("shop-sdk", "MIT OR Apache-2.0")
    assert project["authors"] == [{"name": "A; B"}, {"email": "c@example.test"}]
    assert project["urls"] == GIVEN["urls"]
    assert not [path for path in files(result) if "test" in path or "docs" in path]
    readme = read(result, "README.md")
    assert "pip install shop-sdk" in readme
    assert "FakeService" not in readme and "docs/" not in readme
    assert read(result, ".gitattributes") == "* text=auto\n"
    assert Script({"name": "a"}).client(load(result)).inner.get_shop().name == "a"


@needs_dotnet
def test_the_project_file_has_the_metadata_as_text(tmp_path):
    config = {"distribution": GIVEN, "package_version": "1.2.3"}
    result = generate(tmp_path, API, config, "Shop", language="csharp")
    expected = {
        "PackageId": "shop-sdk",
        "Version": "1.2.3",
        "Description": f"{ODD} here.",
        "Authors": "A; B;c@example.test",
        "PackageLicenseExpression": "MIT OR Apache-2.0",
        "RepositoryUrl": "https://r.test",
    }
    done = dotnet(result.output, "msbuild", f"-getProperty:{','.join(expected)}")
    assert json.loads(done.stdout)["Properties"] == expected
    assert '"Shop-dotnet/1.2.3"' in read(result, "Shop/Client.cs")


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"omit": ["doc"]}, "docs"),
        ({"distribution": {"name": "my sdk"}}, "shop-sdk"),
        ({"distribution": {"authors": [{"email": "nobody"}]}}, "sdk@example.com"),
        ({"distribution": {"urls": {"a, b": "https://a.test"}}}, "Homepage"),
    ],
)
def test_a_bad_setting_is_shown_a_good_one(tmp_path, config, message):
    with pytest.raises(InputError, match=message):
        generate(tmp_path, API, config)


@pytest.mark.parametrize(
    ("name", "expression"),
    [
        ("The MIT License (MIT)", "MIT"),
        ("Apache License, Version 2.0", "Apache-2.0"),
        ("Apache v2", "Apache-2.0"),
        ("BSD 3-Clause", "BSD-3-Clause"),
        ("GPL-3.0", "GPL-3.0-only"),
        ("GPL-2.0+", "GPL-2.0-or-later"),
        ("MIT (non-commercial)", "LicenseRef-MIT-non-commercial"),
        ("BSD", "LicenseRef-BSD"),
        ("", ""),
    ],
)
def test_a_licences_name_becomes_spdx(name, expression):
    assert spdx(name) == expression


@settings(derandomize=True, max_examples=60)
@given(st.text() | st.lists(st.sampled_from(["MIT", " OR ", "(", "+"])).map("".join))
def test_any_licence_gives_a_valid_expression(name):
    expression = spdx(name)
    assert not expression or canonicalize_license_expression(expression) == expression
