import json
from pathlib import Path

import pytest
from fluentgen.core.config import Config
from fluentgen.core.diagnostics import InputError, Report
from fluentgen.read import read_documents
from fluentgen.read.source import SourceFile

HEAD = "openapi: 3.1.0\ninfo: {title: T, version: '1'}\n"


def write(files):
    """Into the working directory. Data is saved as JSON."""
    for name, content in files.items():
        if not isinstance(content, str | bytes):
            content = json.dumps(content, indent=1)
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)


def spec(**schemas):
    info = {"title": "T", "version": "1"}
    return {"openapi": "3.1.0", "info": info, "components": {"schemas": schemas}}


def read(*specs, report=None, **settings):
    return read_documents(Config(spec=specs, **settings), report or Report())


def schema(documents, name):
    """The schema of that name, with references followed, and its origin."""
    root, at = documents.roots[0]
    node = root["components"]["schemas"][name]
    return documents.follow(node, at.child("components", "schemas", name))


def parse(text, name="spec.yaml"):
    return SourceFile(name, text.encode())


def refusal(action, *arguments, **keywords):
    with pytest.raises(InputError) as caught:
        action(*arguments, **keywords)
    return caught.value.diagnostics
