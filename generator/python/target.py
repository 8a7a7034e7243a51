"""The Python target: an analysed spec -> the files of an SDK."""

from __future__ import annotations

import keyword
import re
import sys

from ..analysis import Analysis
from ..name.names import MODELS
from ..output import File
from ..templating import environment, plain_files
from ..words import snake
from ..write import Editor
from . import layout
from .code import Assignment, Module
from .dialect import PythonDialect
from .docstrings import describe, quoted
from .editor import PythonEditor
from .emit.builders import builder_modules
from .emit.client import client_module
from .emit.context import Context
from .emit.inner import inner_modules
from .emit.models import model_modules
from .emit.packages import lazy_package
from .emit.resources import resource_modules
from .emit.signatures import Signatures
from .imports import complete, import_blocks
from .outline import outline_of

_NEEDED = {"httpx2", "pydantic", "typing_extensions", "anyio", "fluentgen"}


class PythonTarget:
    dialect = PythonDialect()

    def editor(self) -> Editor:
        return PythonEditor()

    def package_for(self, title: str) -> str:
        name = re.sub(r"[^a-z0-9_]", "", snake(title)).strip("_")
        return name if not self.objection_to(name) else f"api_{name}".rstrip("_")

    def objection_to(self, package: str) -> str:
        if not re.fullmatch(
            r"[A-Za-z][A-Za-z0-9_]{0,99}", package
        ) or keyword.iskeyword(package):
            return "a Python package's name is a letter, then letters, digits and underscores"
        if package in sys.stdlib_module_names or package in _NEEDED:
            return "Python, or a library that the SDK needs, has a module of that name"
        return ""

    def render(self, analysis: Analysis, package: str) -> dict[str, File]:
        templates = environment(
            "python",
            statement=layout.statement,
            signature=layout.signature,
            class_head=layout.class_head,
            docstring=quoted,
            import_blocks=import_blocks,
            is_assignment=lambda item: isinstance(item, Assignment),
        )
        laid_out = templates.get_template("module.py.jinja")
        files = {
            f"{package}/{module.path}": File(
                laid_out.render(module=module), outline_of(module)
            )
            for module in map(complete, _modules(Context(analysis), package))
        }
        api = analysis.api
        facts = {
            "package": package,
            "doc": describe(api.doc, 0, otherwise=f"The {api.title or package} SDK."),
            "distribution": package.strip("_").replace("_", "-"),
        }
        for path, template in (
            (f"{package}/__init__.py", "init.py.jinja"),
            ("pyproject.toml", "pyproject.toml.jinja"),
            ("README.md", "README.md.jinja"),
        ):
            files[path] = File(templates.get_template(template).render(facts))
        files[f"{package}/py.typed"] = File("")
        for name, text in plain_files("python/runtime", ".py"):
            files[f"{package}/_runtime/{name}"] = File(text)
        return files


def _modules(context: Context, package: str) -> list[Module]:
    signatures, names = Signatures(context), context.names
    renamed = {
        old: names.model(id_) for old, id_ in names.aliases.get(MODELS, {}).items()
    }
    modules = [client_module(context, signatures, package)]
    for name, doc, members in (
        ("models", "The API's data.", model_modules(context)),
        ("inner", "One method for each operation.", inner_modules(context, signatures)),
        (
            "resources",
            "Collections, references and resources.",
            resource_modules(context, signatures),
        ),
        (
            "builders",
            "Builders and their stages.",
            builder_modules(context, signatures),
        ),
    ):
        modules += [
            lazy_package(name, doc, members, renamed if name == "models" else {}),
            *members,
        ]
    return modules


TARGET = PythonTarget()
