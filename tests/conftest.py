"""Spares the hundreds of SDKs that the tests make from repeating one another's work."""

import getpass
import os
import tempfile
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path

from fluentgen.write import plan

_compile = SourceFileLoader.source_to_code
_records_text = plan.records_text
_COPIED = ("_runtime", "testing")
_known_records = {}


def pytest_configure():
    # Hypothesis draws constants from every imported module that is not under a folder
    # called `tests`. With the SDKs, that is slow, and depends on which tests ran before.
    root = Path(tempfile.gettempdir(), f"fluentgen-{getpass.getuser()}", "tests")
    root.mkdir(parents=True, exist_ok=True)
    os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", str(root))


@cache
def _compiled(source, name):
    return compile(source, f"<runtime>/{name}", "exec", dont_inherit=True)


def _source_to_code(self, data, path, *arguments, **keywords):
    if Path(path).parent.name in _COPIED:
        return _compiled(data, Path(path).name)
    return _compile(self, data, path, *arguments, **keywords)


def _records_once(path, text, language):
    if Path(path).parent.name not in _COPIED or not path.endswith(".py"):
        return _records_text(path, text, language)
    if text not in _known_records:
        _known_records[text] = _records_text(path, text, language)
    return _known_records[text]


SourceFileLoader.source_to_code = _source_to_code
plan.records_text = _records_once
