"""A tiny SDK generator, so that the writer is tested apart from the real one."""

import re

from fluentgen.core.lock import Lock
from fluentgen.core.output import File, Output
from fluentgen.targets.python.code import Assignment, Class, Method, Module
from fluentgen.targets.python.editor import PythonEditor
from fluentgen.targets.python.outline import import_code, outline_of
from fluentgen.write import apply_changes, locked, plan_changes, read_lock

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
    result = Module("jobs.py", "Jobs.", type_imports=[("pathlib", "Path")])
    for source, name in [("decimal", "Decimal"), ("fractions", "Fraction")]:
        if name in code:
            result.imports.append((source, name))
    result.imports.append(("typing", "TYPE_CHECKING"))
    for name in re.findall(r"\b[A-Z]{3,}\b", code):
        result.items.append(Assignment(name, value=f'"{name.lower()}"', doc="A verb."))
    for name in classes:
        made = [
            Method(method, ["*", "at: Path | None = None"], "str", [body], doc)
            for method, (body, doc) in methods.items()
        ]
        size = Assignment("size", field, "1", "Size.", "type: ignore[assignment]")
        result.items.append(Class(name, [], "All jobs.", [size], made))
    return result


def render(module):
    def assignment(item, pad):
        comment = f"  # {item.comment}" if item.comment else ""
        return f'{pad}{item.code}{comment}\n{pad}"""{item.doc}"""\n'

    text = f'"""{module.doc}"""\n\nfrom __future__ import annotations\n\n'
    text += "".join(f"{import_code(*found)}\n" for found in module.imports)
    text += "\nif TYPE_CHECKING:\n"
    text += "".join(f"    {import_code(*found)}\n" for found in module.type_imports)
    for item in module.items:
        if isinstance(item, Assignment):
            text += "\n" + assignment(item, "")
            continue
        text += f'\n\nclass {item.name}:\n    """{item.doc}"""\n\n'
        text += "".join(assignment(field, "    ") for field in item.attributes)
        for method in item.methods:
            text += f"\n    # GENMHASH:{method.hash}\n    {method.signature}:\n"
            text += f'        """{method.doc}"""\n        {method.body[0]}\n'
    return text


def output(files=(), **changes):
    """`files` adds texts by path, or with None takes a file out."""
    jobs = module(**changes)
    made = {
        JOBS: File(render(jobs), outline_of(jobs)),
        RUNTIME: File(CLOCK),
        "README.md": File(README),
    }
    made |= {path: text and File(text) for path, text in dict(files).items()}
    lock = Lock("python", "sdk", names={"model": {"Job": "Job"}})
    return Output({path: file for path, file in made.items() if file}, lock)


class Sdk:
    def __init__(self, folder):
        self.folder = folder

    def plan(self, on_conflict=None, **spec):
        old = read_lock(self.folder)
        made = spec.pop("made", None) or output(**spec)
        return plan_changes(made, self.folder, old, PythonEditor(), on_conflict)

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
