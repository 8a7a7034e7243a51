"""What users stored with the first release opens whole: settings, lock and edited SDKs."""

import os
import re
import shutil
import subprocess
import sys

import black
import fluentgen
import pytest
from fluentgen.write import read_lock

from tests.release import release_folder, run_release

SETTER = r"\n    # GENMHASH:\S+\n    def with_process_count\(.*\n(?:        .*\n)+"
CAFFE = "batchai/builders/_caffe_impl.py"
CLUSTER = "batchai/models/_cluster_properties.py"
PYTHON_EDITS = [
    (CAFFE, r'\["commandLineArgs"\], value', '["commandLineArgs"], tidy(value)'),
    (
        CAFFE,
        r"\nclass ",
        "\ndef tidy(text):\n    return shlex.join([text])\n\n\nclass ",
    ),
    (CAFFE, r"ParentT\n", "ParentT\nimport shlex\n"),
    (CAFFE, SETTER, ""),
    (CAFFE, r"The Python script to run\.", "My script."),
    (CLUSTER, r"\Z", "\n    def is_mine(self) -> bool:\n        return True\n"),
    (CLUSTER, r'(\):\n    """)[^"]*', r"\1My cluster."),
    ("batchai/models/_image_reference.py", "sku: str", "sku: str | int"),
    ("batchai/_runtime/__init__.py", r"\Z", '\nOWNER = "me"\n'),
    ("README.md", r"## Installation", "## Support\n\nAsk us.\n\n## Installation"),
    ("pyproject.toml", r"(requires-python = .*\n)", r'\1keywords = ["mine"]\n'),
]
CSHARP_SETTER = r"\n    /// .*\n    ///GENMHASH.*\n.* WithDueOn\((?s:.*?)\n    \}\n"
LOAN = "Library/Builders/LoanImpl.cs"
CSHARP_EDITS = [
    (LOAN, r'\["card_number"\], value', '["card_number"], value.Trim()'),
    (LOAN, r"(using .*\n)", r"\1using System.Text;\n"),
    (LOAN, r"\}\n\Z", "\n    internal StringBuilder Mine() => new();\n}\n"),
    (LOAN, CSHARP_SETTER, ""),
    ("Library/Models/Book.cs", "A book in the catalogue.", "My book."),
    ("Library/Models/Book.cs", r"\}\n\Z", "\n    internal int Mine { get; set; }\n}\n"),
    ("Library.csproj", "<Nullable>", "<Authors>Me</Authors>\n    <Nullable>"),
]


def edit(folder, edits):
    for path, pattern, new in edits:
        text, count = re.subn(pattern, new, (folder / path).read_text("utf-8"), count=1)
        assert count, (path, pattern)
        (folder / path).write_text(text, "utf-8")


def texts(folder):
    files = filter(lambda path: path.is_file(), folder.rglob("*"))
    return {p.relative_to(folder).as_posix(): p.read_text("utf-8") for p in files}


def migrate(folder, name, edits, reformat, *flags):
    """Gives the folder of the migrated SDK, having checked its edits and its names."""
    config = release_folder() / f"specs/{name}.fluentgen.yaml"
    sdk, plain = folder / "sdk", folder / "plain"
    generate = ["generate", "--config", config, "-o", sdk, *flags]
    run_release(*generate, cwd=folder)
    shutil.copytree(sdk, plain)
    edit(sdk, edits)
    reformat(sdk)
    run_release(*generate, "--on-conflict", "keep", cwd=folder)
    old = read_lock(sdk)

    package = flags[-1] if flags else None
    result = fluentgen.generate(config=config, output=sdk, package=package)
    assert not result.changes.warnings
    assert fluentgen.check(config=config, output=sdk, package=package).up_to_date
    # The same as if the SDK had been migrated first, and edited afterwards.
    fluentgen.generate(config=config, output=plain, package=package)
    edit(plain, edits)
    assert texts(sdk) == texts(plain)

    new = read_lock(sdk)
    assert "version: 2\n" in texts(sdk)["fluentgen.lock"]
    for scope, names in old.names.items():
        assert names.items() <= new.names.get(scope, {}).items(), scope
    assert old.stages.items() <= new.stages.items()
    return sdk


def test_an_edited_python_sdk_migrates_and_the_demo_runs(tmp_path):
    def reformat(sdk):
        mode = black.Mode(line_length=60, string_normalization=False)
        for path in (CLUSTER, "batchai/_runtime/walking.py", "batchai/_client.py"):
            text = black.format_str((sdk / path).read_text("utf-8"), mode=mode)
            (sdk / path).write_text(text, "utf-8")

    sdk = migrate(tmp_path, "batchai", PYTHON_EDITS, reformat)
    demo = [sys.executable, "-B", release_folder() / "examples/batchai_demo.py"]
    env = os.environ | {"PYTHONPATH": str(sdk)}
    done = subprocess.run(demo, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "PUT" in done.stdout


def test_an_edited_csharp_sdk_migrates(tmp_path):
    def reformat(sdk):
        for path in (LOAN, "Library/Runtime/Retries.cs", "Library/Client.cs"):
            (sdk / path).write_text((sdk / path).read_text().replace("    ", "\t"))

    flags = "--language", "csharp", "--package", "Library"
    migrate(tmp_path, "library", CSHARP_EDITS, reformat, *flags)


def test_an_edit_that_cannot_be_told_from_a_change_is_never_lost(tmp_path):
    config = release_folder() / "specs/library.fluentgen.yaml"
    sdk = tmp_path / "sdk"
    run_release("generate", "--config", config, "-o", sdk, cwd=tmp_path)
    # The generator has changed this field too, and the end of the README.
    edit(sdk, [("library/models/_book.py", "id: str", "id: bytes")])
    edit(sdk, [("README.md", r"\Z", "\nAsk us.\n")])
    with pytest.raises(fluentgen.ConflictError, match=r"Book\.id was changed both"):
        fluentgen.generate(config=config, output=sdk)
    fluentgen.generate(config=config, output=sdk, on_conflict="keep")
    assert "id: bytes" in texts(sdk)["library/models/_book.py"]
    assert "\nAsk us.\n" in texts(sdk)["README.md"]
