"""A small spec that tests grow, and git repositories to keep it in."""

import json
import subprocess

from click.testing import CliRunner
from fluentgen.cli.main import cli

PET = {"$ref": "#/components/schemas/Pet"}


def answer(schema):
    content = {"application/json": {"schema": schema}}
    return {"200": {"description": "OK", "content": content}}


def spec(*fields, pet=None, paths=("pets",), title="Pets", **extra):
    """JSON text. Each of `paths` is a collection whose items can be fetched."""
    key = {"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}
    properties = {name: {"type": "string"} for name in ("id", *fields)}
    document = {
        "openapi": "3.0.3",
        "info": {"title": title, "version": "1"},
        "paths": {
            f"/{name}/{{id}}": {
                "get": {
                    "operationId": f"get_{name}",
                    "parameters": [key],
                    "responses": answer(PET),
                }
            }
            for name in paths
        },
        "components": {
            "schemas": {"Pet": pet or {"type": "object", "properties": properties}}
        },
        **extra,
    }
    return json.dumps(document, indent=1)


def fluentgen(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)


class Repo:
    def __init__(self, path):
        self.path = path
        if not (path / ".git").exists():
            path.mkdir(parents=True, exist_ok=True)
            self.git("init", "--quiet", "--initial-branch=main")

    def git(self, *arguments):
        done = subprocess.run(
            ["git", "-C", self.path, *arguments], capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def write(self, files):
        for name, text in files.items():
            file = self.path / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.unlink() if text is None else file.write_text(text, encoding="utf-8")

    def commit(self, subject, files=None):
        self.write(files or {})
        self.git("add", "--all")
        self.git("commit", "--quiet", "--allow-empty", "--message", subject)
        return self.head

    @property
    def head(self):
        return self.git("rev-parse", "HEAD")

    @property
    def subjects(self):
        """Oldest first."""
        return self.git("log", "--reverse", "--first-parent", "--format=%s").split("\n")

    @property
    def status(self):
        return self.git("status", "--porcelain")

    @property
    def synced(self):
        """The spec commits that its own commits were generated from."""
        start = "Generated from "
        return [s.removeprefix(start) for s in self.subjects if s.startswith(start)]

    def body(self, revision="HEAD"):
        return self.git("log", "-1", "--format=%b", revision)


def sync(*arguments, exit_code=0):
    result = fluentgen("sync", *arguments)
    assert result.exit_code == exit_code, result.output
    return result.output
