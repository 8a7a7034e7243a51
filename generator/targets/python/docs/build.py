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
    texts = {
        "README.md": templates.render("README.md.jinja", it=readme),
        "docs/index.md": templates.render(
            "docs/index.md.jinja", title=readme.title, entries=index_of(stories)
        ),
        **{
            f"docs/{name}": templates.render("docs/page.md.jinja", it=it)
            for name, it in pages_of(stories)
        },
    }
    files = {path: File(text) for path, text in texts.items()}
    for name, module in suite_of(stories, package):
        files[f"tests/{name}"] = File(
            templates.render("docs/tests.py.jinja", it=module)
        )
    return files
