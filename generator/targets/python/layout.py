"""Flat code, broken into lines that black leaves alone.

black itself is a hundred times too slow for a large SDK, so the shapes that fluentgen
writes are laid out here, and black is asked only about the rest. Every function gives
indented lines with no final newline.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from .brackets import (
    STEP,
    WIDTH,
    Unsure,
    contents,
    element,
    is_operand,
    last_bracket,
    links,
    mask,
    opened,
    pieces,
    shape_of,
    unmask,
)

_NAME_OR_STRING = re.compile(r"""\w+|".*"|'.*'""").fullmatch
_TARGET = re.compile(r"[^ ]+(?: =|:) ").match


@lru_cache(maxsize=4096)
def statement(flat: str, indent: int, comment: str = "") -> str:
    """A simple statement or a decorator, `indent` spaces in."""
    pad = " " * indent
    line = f"{pad}{flat}  # {comment.lstrip('# ')}" if comment else pad + flat
    # black never breaks a line that ends in `type: ignore`.
    if _fits(line) or comment.lstrip("# ").startswith("type: ignore"):
        return line
    try:
        if not comment:
            return unmask(_statement(mask(flat), pad))
    except Unsure:
        pass
    is_decorator = flat.startswith("@")
    return by_black(line, f"{pad}def f(): ..." if is_decorator else "")


@lru_cache(maxsize=4096)
def signature(flat: str, indent: int) -> str:
    """The head of a function, up to its colon."""
    pad = " " * indent
    if _fits(f"{pad}{flat}:"):
        return f"{pad}{flat}:"
    try:
        return unmask(_signature(mask(flat), pad))
    except Unsure:
        return by_black(f"{pad}{flat}:", f"{pad}{STEP}pass")


def class_head(name: str, bases: Sequence[str]) -> str:
    """The head of a class at the top of a module, up to its colon."""
    line = f"class {name}({', '.join(bases)}):" if bases else f"class {name}:"
    if _fits(line) or not bases:
        return line
    try:
        inside = contents(mask(", ".join(bases)), STEP)
        return unmask([mask(f"class {name}("), *inside, "):"])
    except Unsure:
        return by_black(line, f"{STEP}pass")


def _fits(line: str) -> bool:
    # black counts a Chinese or Japanese character as two columns.
    return len(line) <= (WIDTH if line.isascii() else WIDTH // 2)


@cache
def by_black(line: str, below: str) -> str:
    """`line` as black writes it, given the one line that must follow it, if any."""
    import black
    from black.mode import TargetVersion

    depth = (len(line) - len(line.lstrip())) // len(STEP)
    above = "".join(f"{STEP * level}if x:\n" for level in range(depth))
    mode = black.Mode(target_versions={TargetVersion.PY311})
    lines = black.format_str(f"{above}{line}\n{below}", mode=mode).splitlines()
    return "\n".join(lines[depth : -1 if below else None]).strip("\n")


def _statement(code: str, pad: str) -> list[str]:
    if code.startswith("return "):
        return _value(pad, "return ", code[7:])
    if code.startswith("from "):
        module, names = code.split(" import ")
        lines = [f"{pad}{STEP}{name}," for name in names.split(", ")]
        return [f"{pad}{module} import (", *lines, f"{pad})"]
    shape = shape_of(code)
    if _TARGET(shape):
        return _assignment(pad, *pieces(code, shape, " = "))
    if not is_operand(shape.removeprefix("raise ")):
        raise Unsure
    return opened(pad, "", code, shape, "") or [pad + code]


def _assignment(pad: str, target: str, value: str = "", *more: str) -> list[str]:
    name, _, annotation = target.partition(": ")
    if more or (annotation and not name.isidentifier()):
        raise Unsure
    if not value:
        return _value(pad, f"{name}: ", annotation)
    lead = f"{target} = "
    if not annotation and "[" not in name and "(" not in name:
        return _value(pad, lead, value)

    # Brackets on the left could be opened too, which black does only as a last resort.
    shape = shape_of(value)
    if not is_operand(shape) or links(shape):
        raise Unsure
    lines = opened(pad, lead, value, shape, "")
    if lines and len(lines[0]) <= WIDTH:
        return lines
    if len(pad + lead) < WIDTH:
        return _parenthesized(pad, lead, value, "")
    if not annotation:
        raise Unsure
    if len(f"{pad}) = {value}") <= WIDTH:
        end, rest = f" = {value}", []
    elif lines:
        end, rest = lines[0][len(pad + target) :], lines[1:]
    else:
        raise Unsure
    lines = _value(pad, f"{name}: ", annotation, end)
    if len(lines) == 1 or len(lines[0]) > WIDTH:
        raise Unsure
    if lines[0].endswith("(") and " | " not in shape_of(annotation):
        raise Unsure
    return lines + rest


def _value(pad: str, lead: str, code: str, end: str = "") -> list[str]:
    """Too long a line, in which black may put parentheses around `code`."""
    shape = shape_of(code)
    if " | " in shape or links(shape) > 1:
        if shape.count(" | ") == 1 and (shape[0] in "([{" or shape[-1] in ")}"):
            raise Unsure
        return _parenthesized(pad, lead, code, end)
    if not is_operand(shape) or (shape.startswith("(") and shape.count("(") == 1):
        raise Unsure
    lines = opened(pad, lead, code, shape, end)
    if lines is None:
        if len(pad + STEP + code) > WIDTH and _NAME_OR_STRING(code):
            return [pad + lead + code + end]
        return _parenthesized(pad, lead, code, end)
    if len(lines[0]) <= WIDTH:
        return lines
    if lead.startswith(")") or end.endswith((",", "(")):
        return lines
    wrapped = _parenthesized(pad, lead, code, end)
    return wrapped if max(map(len, wrapped)) <= WIDTH else lines


def _parenthesized(pad: str, lead: str, code: str, end: str) -> list[str]:
    return [f"{pad}{lead}(", *element(code, pad + STEP), f"{pad}){end}"]


def _signature(code: str, pad: str) -> list[str]:
    shape = shape_of(code)
    start, stop = shape.index("(") + 1, shape.index(")")
    parameters, returns = code[start:stop], code[stop + len(") -> ") :]
    if not parameters or not returns:
        raise Unsure
    lines = [pad + code[:start], *_parameters(parameters, pad + STEP)]
    if len(f"{pad}) -> {returns}:") <= WIDTH:
        return [*lines, f"{pad}) -> {returns}:"]
    tail = _value(pad, ") -> ", returns, ":")
    # After a trailing comma in the result, black joins the parameters up if it can.
    if len(lines) == 2 and any(line.endswith(",") for line in tail):
        raise Unsure
    return lines + tail


@lru_cache(maxsize=4096)
def _parameters(code: str, pad: str) -> list[str]:
    shape = shape_of(code)
    if ", " in shape and len(pad + code) <= WIDTH:
        return [pad + code]
    lines = []
    for parameter in pieces(code, shape, ", "):
        if len(pad) + len(parameter) < WIDTH or ": " not in parameter:
            lines.append(f"{pad}{parameter},")
        else:
            lines += _long_parameter(parameter, pad)
    return lines


@lru_cache(maxsize=4096)
def _long_parameter(parameter: str, pad: str) -> list[str]:
    name, _, rest = parameter.partition(": ")
    annotation = pieces(rest, shape_of(rest), " = ")[0]
    default = rest[len(annotation) :]
    if name.startswith("*") or last_bracket(shape_of(default)):
        raise Unsure
    return _value(pad, f"{name}: ", annotation, default + ",")
