"""A repository with an SDK in it, whose branches change the spec and edit by hand."""

import json
import os
import re
import subprocess
from pathlib import Path

import fluentgen

from tests.fluent.specs import NUMBER, TEXT, many, op, query, ref, spec, thing

_GIT = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_EDITOR": "true",
    **{f"GIT_{role}_NAME": "test" for role in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{role}_EMAIL": "test@example.test" for role in ("AUTHOR", "COMMITTER")},
}
THINGS = ("Cat", "Order", "Pet")


class Git:
    def __init__(self, folder):
        self.folder = Path(folder)

    def git(self, *arguments):
        """Whether the command succeeded; it may fail only over a conflict."""
        env = {k: v for k, v in os.environ.items() if not k.startswith("GIT_")} | _GIT
        command = ["git", "-C", self.folder, *arguments]
        done = subprocess.run(command, env=env, capture_output=True, text=True)
        said = done.stdout + done.stderr
        assert done.returncode == 0 or "CONFLICT" in said, said
        return done.returncode == 0

    def start(self):
        self.git("init", "-q", "--initial-branch=base")
        self.commit()

    def commit(self):
        self.git("add", "-A")
        self.git("commit", "-q", "--allow-empty", "-m", "A change")

    def branch(self, name, start="base"):
        self.git("checkout", "-q", "-B", name, start)

    def files(self):
        paths = (
            p for p in self.folder.rglob("*") if p.is_file() and ".git" not in p.parts
        )
        return {
            p.relative_to(self.folder).as_posix(): p.read_text("utf-8") for p in paths
        }


def shop(*changes):
    """A change is words, such as `field Pet colour`. Their order does not count."""
    operations, schemas = {}, {"Error": thing(message=TEXT)}
    added = [change.split()[1] for change in changes if change.startswith("thing")]
    for name in sorted({*THINGS, *added}):
        path, model = f"/{name.lower()}s", ref(name)
        schemas[name] = thing(
            "name", id={**TEXT, "readOnly": True}, name=TEXT, note=TEXT, size=NUMBER
        )
        operations[f"GET {path}"] = op(many(model), id=f"list{name}s")
        operations[f"POST {path}"] = op(model, model, id=f"create{name}")
        operations[f"GET {path}/{{id}}"] = op(model, id=f"get{name}")
        operations[f"DELETE {path}/{{id}}"] = op(id=f"delete{name}")
    for change in sorted(changes):
        kind, name, word = [*change.split(), ""][:3]
        item, fields = f"/{name.lower()}s/{{id}}", schemas[name]["properties"]
        if kind in ("field", "required"):
            fields[word] = TEXT
            schemas[name]["required"] += [word] * (kind == "required")
        elif kind == "describe":
            fields[word] = {**fields[word], "description": f"The {word} of it."}
        elif kind == "retype":
            fields["size"] = {**fields["size"], **TEXT}
        elif kind == "parameter":
            described = query(word, description=f"The {word} to use.")
            operations[f"GET {item}"]["parameters"].append(described)
        elif kind == "action":
            operations[f"POST {item}/{word}"] = op(ref(name), id=f"{word}{name}")
        elif kind == "remove":
            del operations[f"DELETE {item}"]
    error = {"content": {"application/json": {"schema": ref("Error")}}}
    for operation in operations.values():
        operation["responses"]["default"] = {"description": "Failed", **error}
    return spec(operations, **schemas)


class Shop(Git):
    """The spec lies outside the repository: how it is merged is not fluentgen's matter."""

    def __init__(self, folder, language="python", omit=()):
        super().__init__(folder)
        config = self.folder.with_suffix(".yaml")
        config.write_text(json.dumps({"version": 1, "omit": omit}))
        self.options = {
            "config": config,
            "language": language,
            "package": "shop" if language == "python" else "Shop",
        }

    def _spec(self, changes):
        path = self.folder.with_suffix(".json")
        path.write_text(json.dumps(shop(*changes)))
        return path

    def generate(self, *changes, **options):
        return fluentgen.generate(
            self._spec(changes), self.folder, **self.options, **options
        )

    def check(self, *changes):
        return fluentgen.check(self._spec(changes), self.folder, **self.options)

    def edit(self, path, pattern, new):
        text, count = re.subn(
            pattern, new, (self.folder / path).read_text("utf-8"), count=1
        )
        assert count, (path, pattern)
        (self.folder / path).write_text(text, "utf-8")
