"""Finishes a module whose code comes from the user's own templates.

Such code can be any Python, so black lays it out and the hashes come from its syntax tree.
"""

from __future__ import annotations

import ast
import re

from ..templating import Templates
from .formatting import MARK, Module, format_lines

_STRING = (
    r'''"""(?:[^"\\]++|\\(?s:.)|"(?!""))*+"""'''
    r"""|'''(?s:.*?)'''|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'"""
)
_LINES = re.compile(rf"""^[ \t]*+(?:[^\n"'#]++|{_STRING}|#.*+|.)++""", re.M).findall
"""Each line that is not blank. One with a long string runs to the string's end."""


def format_custom_module(path: str, code: str, templates: Templates) -> Module:
    import black

    from .flat import Function, docstring, hash_of

    text, exports = format_lines(path, _LINES(code), lay_out=False)
    try:
        compile(text, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        line = text.split("\n")[(error.lineno or 1) - 1]
        raise templates.invalid_output(path, error.msg, line) from None
    mode = black.Mode(target_versions={black.mode.TargetVersion.PY311})
    text = black.format_str(text, mode=mode)
    lines = text.split("\n")
    classes = [node for node in ast.parse(text).body if isinstance(node, ast.ClassDef)]
    for method in (n for each in classes for n in each.body if isinstance(n, Function)):
        first = min(node.lineno for node in (method, *method.decorator_list)) - 1
        body = method.body[docstring(method.body[0]) is not None :]
        lines[first] = f"{MARK}{hash_of(method, body, set())}\n{lines[first]}"
    return Module("\n".join(lines), exports)
