"""Makes the hundreds of SDKs that the tests import compile their shared runtime once."""

from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path

_compile = SourceFileLoader.source_to_code


@cache
def _compiled(source, name):
    return compile(source, f"<runtime>/{name}", "exec", dont_inherit=True)


def _source_to_code(self, data, path, *arguments, **keywords):
    if Path(path).parent.name in ("_runtime", "testing"):
        return _compiled(data, Path(path).name)
    return _compile(self, data, path, *arguments, **keywords)


SourceFileLoader.source_to_code = _source_to_code
