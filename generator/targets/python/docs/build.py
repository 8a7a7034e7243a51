"""Puts together the files that document an SDK."""

from __future__ import annotations

from jinja2 import Environment

from ....core.output import File
from ..emit.context import Context
from ..emit.signatures import Signatures
from .examples import Stories
from .pages import index_of, pages_of
from .readme import readme_of
from .suite import suite_of


def documentation(
    context: Context, signatures: Signatures, templates: Environment, package: str
) -> dict[str, File]:
    stories = Stories(context, signatures)
    readme = readme_of(stories, package)
    page = templates.get_template("docs/page.md.jinja")
    texts = {
        "README.md": templates.get_template("README.md.jinja").render(it=readme),
        "docs/index.md": templates.get_template("docs/index.md.jinja").render(
            title=readme.title, entries=index_of(stories)
        ),
        **{f"docs/{name}": page.render(it=it) for name, it in pages_of(stories)},
    }
    files = {path: File(text) for path, text in texts.items()}
    tests = templates.get_template("docs/tests.py.jinja")
    for name, module in suite_of(stories, package):
        files[f"tests/{name}"] = File(tests.render(it=module), module.outline)
    return files
