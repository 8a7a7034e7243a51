"""A tiny SDK generator, so that the writer is tested apart from the real one."""

import re

from fluentgen.core.hashes import member_hash
from fluentgen.core.lock import Lock
from fluentgen.core.output import File, Output
from fluentgen.targets.python.editor import PythonEditor
from fluentgen.write import (
    apply_changes,
    locked,
    may_have_edits,
    plan_changes,
    read_lock,
)

JOBS = "sdk/jobs.py"
RUNTIME = "sdk/_runtime/clock.py"
CLOCK = '''"""Time."""

import time  # the only import


class Clock:
    def now(self) -> str:
        """Now."""
        # Whole seconds are enough.
        return f"{int(time.time())!r:>12}"
'''
README = '# SDK\n\n```python\nprint("hello", 1)\n```\n'
METHODS = {
    "get": ('return str(Decimal("1"))', "Get a job."),
    "delete": ("return DELETE", "Delete a job."),
    "list": ('return "listed"', "List jobs."),
}


def module(field="int", classes=("Jobs", "AsyncJobs"), **changes):
    """`changes` give a method's body and docstring, or None to leave it out."""
    methods = {name: made for name, made in (METHODS | changes).items() if made}
    code = " ".join(body for body, _ in methods.values())
    text = '"""Jobs."""\n\nfrom __future__ import annotations\n\n'
    for source, name in [("decimal", "Decimal"), ("fractions", "Fraction")]:
        text += f"from {source} import {name}\n" * (name in code)
    text += "from typing import TYPE_CHECKING\n"
    text += "\nif TYPE_CHECKING:\n    from pathlib import Path\n"
    for name in re.findall(r"\b[A-Z]{3,}\b", code):
        text += f'\n{name} = "{name.lower()}"\n"""A verb."""\n'
    for name in classes:
        text += f'\n\nclass {name}:\n    """All jobs."""\n\n'
        text += f'    size: {field} = 1  # type: ignore[assignment]\n    """Size."""\n'
        for method, (body, doc) in methods.items():
            head = f"def {method}(self, *, at: Path | None = None) -> str"
            text += f"\n    # GENMHASH:{member_hash(head, body)}\n    {head}:\n"
            text += f'        """{doc}"""\n        {body}\n'
    return text


def output(files=(), **changes):
    """`files` adds texts by path, or with None takes a file out."""
    made = {
        JOBS: File(module(**changes)),
        RUNTIME: File(CLOCK),
        "README.md": File(README),
    }
    made |= {path: text and File(text) for path, text in dict(files).items()}
    lock = Lock("python", "sdk", names={"model": {"Job": "Job"}})
    return Output({path: file for path, file in made.items() if file}, lock)


class Sdk:
    editor = PythonEditor()

    def __init__(self, folder):
        self.folder = folder

    def plan(self, on_conflict=None, **spec):
        old = read_lock(self.folder)
        made = spec.pop("made", None) or output(**spec)
        return plan_changes(made, self.folder, old, self.editor, on_conflict)

    def run(self, on_conflict=None, **spec):
        with locked(self.folder):
            changes = self.plan(on_conflict, **spec)
            if not changes.conflicts:
                apply_changes(changes, self.folder)
        return changes

    def generate(self, on_conflict=None, **spec):
        """A run that must succeed, and leave nothing for the next one to do."""
        changes = self.run(on_conflict, **spec)
        assert not changes.conflicts, str(changes.conflicts[0])
        again = self.plan(**spec)
        assert not again, again.diff() + "".join(map(str, again.conflicts))
        return changes

    def conflicts(self, **spec):
        """Where a run conflicts, having checked that it wrote nothing."""
        before = self.snapshot()
        changes = self.run(**spec)
        assert self.snapshot() == before
        return [found.member or found.path for found in changes.conflicts]

    def is_as_generated(self):
        lock = read_lock(self.folder)
        is_whole = all((self.folder / path).exists() for path in lock.files)
        return is_whole and not may_have_edits(self.folder, lock, self.editor)

    def text(self, path=JOBS):
        return (self.folder / path).read_text("utf-8")

    def write(self, text, path=JOBS):
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / path).write_bytes(text.encode())

    def edit(self, old, new, path=JOBS):
        assert old in self.text(path)
        self.write(self.text(path).replace(old, new, 1), path)

    def method(self, name):
        """The text of a method of the first class, from its hash on."""
        pattern = rf"    # GENMHASH:\S+\n    def {name}\(.*\n(?:        .*\n)+"
        return re.search(pattern, self.text())[0]

    def jobs(self):
        """A `Jobs`, from running the file as it stands."""
        scope = {}
        exec(self.text(), scope)
        return scope["Jobs"]()

    def snapshot(self):
        return {
            path.relative_to(self.folder).as_posix(): path.is_file()
            and path.read_bytes()
            for path in self.folder.rglob("*")
        }
