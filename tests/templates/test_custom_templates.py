"""`templates: DIR` replaces or extends the templates that write an SDK."""

import black
import fluentgen
import pytest
from click.testing import CliRunner
from fluentgen.cli.main import cli

from tests.fluent.specs import TEXT, op, ref, spec, thing
from tests.sdk import Script, generate, load

PETS = spec(
    {
        "POST /pets": op(gives=ref("Pet"), takes=ref("Pet")),
        "GET /pets/{id}": op(gives=ref("Pet")),
    },
    Pet=thing("name", id=TEXT, name=TEXT),
)
IMPL = "sdk/impl.py.jinja"
EXTRA_SETTER = """\
{% extends "sdk/impl.py.jinja" %}
{% block setters %}
{{ super() }}
    def described(self) -> str:
        from json import dumps
        return dumps({'builder': '{{ builder.name }}',
            'setters': {{ builder.setters | length }}})
{% endblock %}
"""


def write(folder, templates):
    for path, text in templates.items():
        file = folder / "own" / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text if isinstance(text, bytes) else text.encode())


def customised(folder, templates, **options):
    write(folder, templates)
    return generate(folder, PETS, {"templates": "own"}, **options)


def texts(folder):
    files = (each for each in folder.rglob("*") if each.is_file())
    return {str(each.relative_to(folder)): each.read_bytes() for each in files}


def run(folder, command):
    arguments = [folder / "spec.json", "-o", folder / "out"]
    arguments += ["--config", folder / "fluentgen.yaml"]
    return CliRunner().invoke(cli, [command, *map(str, arguments)])


def test_a_block_is_extended_and_the_code_runs(tmp_path):
    result = customised(tmp_path, {IMPL: EXTRA_SETTER})
    builder = Script().client(load(result)).pets.define()
    assert builder.described() == '{"builder": "PetImpl", "setters": 2}'
    text = (result.output / result.package / "builders/_pet_impl.py").read_text()
    assert black.format_str(text, mode=black.Mode()) == text
    assert (
        text.split("    def described")[0].split("\n")[-2].startswith("    # GENMHASH:")
    )


@pytest.mark.parametrize(("language", "suffix"), [("python", "py"), ("csharp", "cs")])
def test_a_template_that_changes_nothing_gives_the_same_sdk(tmp_path, language, suffix):
    options = {"language": language, "package": "Pets"}
    before = texts(generate(tmp_path, PETS, **options).output)
    path = f"sdk/impl.{suffix}.jinja"
    result = customised(tmp_path, {path: f'{{% extends "{path}" %}}'}, **options)
    assert texts(result.output) == before


def test_the_other_methods_keep_their_hashes(tmp_path):
    file = tmp_path / "out/pets/builders/_pet_impl.py"
    generate(tmp_path, PETS, package="pets")
    before = {line for line in file.read_text().split("\n") if "GENMHASH:" in line}
    customised(tmp_path, {IMPL: EXTRA_SETTER}, package="pets")
    assert before < set(file.read_text().split("\n"))


def test_a_csharp_header_and_a_runtime_file_are_replaced(tmp_path):
    header = (
        '{% extends "sdk/file.cs.jinja" %}{% block header %}// Ours.\n{% endblock %}'
    )
    own = {"sdk/file.cs.jinja": header, "runtime/Media.cs": "namespace Sdk.Runtime;\n"}
    folder = (
        customised(tmp_path, own, language="csharp", package="Pets").output / "Pets"
    )
    assert (folder / "Models/Pet.cs").read_text().startswith("// Ours.\n")
    assert (
        (folder / "Runtime/Media.cs").read_text().endswith("namespace Pets.Runtime;\n")
    )


def test_a_byte_order_mark_and_crlf_change_nothing(tmp_path):
    before = texts(customised(tmp_path, {IMPL: EXTRA_SETTER}, package="pets").output)
    saved = EXTRA_SETTER.replace("\n", "\r\n").encode("utf-8-sig")
    assert texts(customised(tmp_path, {IMPL: saved}, package="pets").output) == before


def test_a_changed_template_fails_check_until_generate_is_run(tmp_path):
    customised(tmp_path, {IMPL: EXTRA_SETTER})
    assert run(tmp_path, "check").exit_code == 0
    write(tmp_path, {IMPL: EXTRA_SETTER.replace("described", "explained")})
    codes = [run(tmp_path, each).exit_code for each in ("check", "generate", "check")]
    assert codes == [1, 0, 0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{% if %}", "Expected an expression"),
        ("{{ builder.colour }}", "colour"),
        ("{{ builder | shiny }}", "shiny"),
        ('{% include "missing.jinja" %}', "no template `missing.jinja`"),
        ('{% include "../fluentgen.yaml" %}', "no template"),
        ("{{ builder.__class__.__mro__ }}", "unsafe"),
        ("{{ builder.setters.clear() }}", "unsafe"),
        ("{{ 1 // 0 }}", "by zero"),
        ("    def broken(self -> None: pass", "not valid"),
    ],
)
def test_a_fault_names_its_line_and_leaves_the_sdk(tmp_path, line, cause):
    before = texts(customised(tmp_path, {IMPL: EXTRA_SETTER}).output)
    write(tmp_path, {IMPL: EXTRA_SETTER.replace("{{ super() }}", line)})
    result = run(tmp_path, "generate")
    assert result.exit_code == 2
    assert "impl.py.jinja:3:" in result.output and cause in result.output
    assert texts(tmp_path / "out") == before


def test_a_template_that_calls_itself_for_ever_is_a_fault(tmp_path):
    endless = "{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}"
    with pytest.raises(fluentgen.InputError, match=r"impl\.py\.jinja:1:.*recursion"):
        customised(tmp_path, {IMPL: endless})


def test_a_misspelt_path_is_reported(tmp_path):
    warning = customised(tmp_path, {"sdk/Impl.py.jinja": EXTRA_SETTER}).warnings[0]
    assert (warning.code, warning.fix) == ("unused-template", f"Did you mean {IMPL}?")


def test_a_link_out_of_the_project_is_refused(tmp_path):
    project = tmp_path / "project"
    write(project, {IMPL: EXTRA_SETTER})
    (tmp_path / "private.txt").write_text("private")
    (project / "own/README.md.jinja").symlink_to(tmp_path / "private.txt")
    with pytest.raises(fluentgen.InputError, match="outside the project"):
        customised(project, {})


def test_a_fault_of_ours_is_not_blamed_on_a_template(tmp_path, monkeypatch):
    def broken(*arguments):
        raise ZeroDivisionError

    monkeypatch.setattr("fluentgen.targets.python.filters._deprecation", broken)
    with pytest.raises(ZeroDivisionError):
        customised(tmp_path, {IMPL: EXTRA_SETTER})


def test_a_long_string_in_a_template_keeps_its_text(tmp_path):
    body = '        return """a \\"""\n\nclass B:\n# c\n"""'
    start = EXTRA_SETTER.partition("        from json")[0]
    result = customised(tmp_path, {IMPL: start + body + "\n{% endblock %}"})
    builder = Script().client(load(result)).pets.define()
    assert builder.described() == 'a """\n\nclass B:\n# c\n'
