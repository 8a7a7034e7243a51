"""Puts together the files that document an SDK."""

from __future__ import annotations

from ....core.output import File
from ...templating import Templates
from ..context import Context
from .examples import Stories
from .pages import index_of, pages_of
from .readme import readme_of
from .suite import suite_of


def documentation(
    context: Context, templates: Templates, package: str
) -> dict[str, File]:
    stories = Stories(context)
    readme = readme_of(stories, package)
    parts = context.surface.distribution.parts
    texts = {"README.md": templates.render("README.md.jinja", it=readme)}
    if "docs" in parts:
        texts["docs/index.md"] = templates.render(
            "docs/index.md.jinja", title=readme.title, entries=index_of(stories)
        )
        for name, page in pages_of(stories):
            texts[f"docs/{name}"] = templates.render("docs/page.md.jinja", it=page)
    if "tests" in parts:
        for name, module in suite_of(stories, package):
            texts[f"tests/{name}"] = templates.render("docs/tests.py.jinja", it=module)
    return {path: File(text) for path, text in texts.items()}
