"""Hand edits to Markdown, TOML, JSON and XML merge unit by unit."""

import pytest

README = """\
# Pets

An SDK for Pets, version 1.

## Resources

| Reach | Offers |
|---|---|
| `client.cats` | list |
| `client.pets` | get |

```python
print("hello", 1)
```
"""
PROJECT = """\
[project]
name = "pets"
version = "0.1.0"
dependencies = [
    "httpx2",  # [the client]
]

[tool.pytest]
testpaths = ["tests"]
"""
PACKAGE = """\
{
  "name": "pets",
  "version": "0.1.0",
  "scripts": {
    "build": "tsc"
  }
}
"""
CSPROJ = """\
<Project>

  <PropertyGroup>
    <Version>0.1.0</Version>
  </PropertyGroup>

  <ItemGroup>
    <None Update="README.md" />
  </ItemGroup>

</Project>
"""
INIT = '__all__ = [\n    "Cat",\n    "Pet",\n]\n'
FILES = {"README.md": README, "p.toml": PROJECT, "p.json": PACKAGE, "p.csproj": CSPROJ}
FILES["sdk/__init__.py"] = INIT
VERSION = "0.1.0", "0.2.0"
REFERENCE = '  <ItemGroup>\n    <Using Include="Mine" />\n  </ItemGroup>\n\n'
MERGING = [
    ("README.md", ("# Pets", "# Our pets"), ("version 1", "version 2")),
    ("README.md", ("## Res", "## Help\n\nAsk.\n\n## Res"), ("| get", "| get, list")),
    ("README.md", ("| list", "| list (slow)"), ("| get", "| get, delete")),
    ("README.md", ("An SDK for Pets, version 1.\n\n", ""), ('"hello"', '"bye"')),
    ("README.md", ("## Resources", "## What there is"), ("| get", "| get, list")),
    ("README.md", ("An SDK for", "An SDK, for"), ('"hello"', '"bye"')),
    ("p.toml", ('"pets"', '"our-pets"  # ours'), VERSION),
    ("p.toml", ('"httpx2",', '"httpx2",\n    "rich",'), VERSION),
    ("p.toml", ("[tool", "# Mine.\n[tool.ruff]\nfix = true\n\n[tool"), VERSION),
    ("p.toml", ('testpaths = ["tests"]\n', ""), VERSION),
    ("p.json", ('"tsc"', '"tsc",\n    "lint": "eslint"'), VERSION),
    ("p.json", ("  }\n}", '  },\n  "private": true\n}'), ('"tsc"', '"tsc -b"')),
    ("p.json", ('"name": "pets",\n  ', ""), VERSION),
    ("p.csproj", ("    <Version>", "    <Authors>Me</Authors>\n    <Version>"), VERSION),
    ("p.csproj", ("  <ItemGroup>", REFERENCE + "  <ItemGroup>"), ("md\" /", 'md" A="b" /')),
    ("sdk/__init__.py", ('"Pet",', '"Pet",\n    "mine",'), ('"Cat",', '"Cat",\n    "Dog",')),
]  # fmt: skip


@pytest.mark.parametrize(("path", "edit", "change"), MERGING, ids=range(len(MERGING)))
def test_an_edit_and_a_change_to_another_unit_both_arrive(sdk, path, edit, change):
    sdk.generate(files=FILES)
    sdk.edit(*edit, path)
    assert not sdk.generate(files=FILES)
    changed = FILES[path].replace(*change)
    assert sdk.generate(files=FILES | {path: changed}).kept
    assert sdk.text(path) == changed.replace(*edit)


@pytest.mark.parametrize(
    ("path", "old", "unit", "line"),
    [
        ("README.md", "version 1", "title.An SDK for", 3),
        ("p.toml", "0.1.0", "project.version", 3),
        ("p.json", "tsc", "object.scripts.build", 5),
        ("p.csproj", "0.1.0", "Project.PropertyGroup.Version", 4),
    ],
)
def test_changing_the_same_unit_is_a_conflict(sdk, path, old, unit, line):
    sdk.generate(files=FILES)
    sdk.edit(old, f"{old}-mine", path)
    files = FILES | {path: FILES[path].replace(old, f"{old}-new")}
    (conflict,) = sdk.run(files=files).conflicts
    assert (conflict.path, conflict.member, conflict.line) == (path, unit, line)


def test_a_table_that_both_add_merges_by_key(sdk):
    sdk.generate(files=FILES)
    sdk.write(PROJECT + '\n[project.urls]\nChat = "a"\n', "p.toml")
    sdk.generate(files=FILES | {"p.toml": PROJECT + '\n[project.urls]\nHome = "b"\n'})
    assert sdk.text("p.toml").endswith('\n\n[project.urls]\nChat = "a"\nHome = "b"\n')


def test_a_deleted_section_stays_deleted_when_it_changes(sdk):
    sdk.generate(files=FILES)
    sdk.write(README.partition("\n## Resources")[0], "README.md")
    sdk.generate(files=FILES | {"README.md": README.replace("| get", "| get, list")})
    assert "client.pets" not in sdk.text("README.md")


def test_text_added_to_a_section_outlives_it(sdk):
    sdk.generate(files=FILES)
    sdk.write(README + "\nAsk us.\n", "README.md")
    shorter = README.partition("\n## Resources")[0]
    sdk.generate(files=FILES | {"README.md": shorter})
    assert sdk.text("README.md") == shorter + "\n## Resources\n\nAsk us.\n"


@pytest.mark.parametrize("path", ["p.toml", "p.json", "p.csproj"])
def test_invalid_text_is_a_conflict_with_its_line(sdk, path):
    sdk.generate(files=FILES)
    sdk.write(FILES[path] + "<", path)
    (conflict,) = sdk.run(files=FILES).conflicts
    assert "cannot be read" in conflict.cause and "line" in conflict.cause
