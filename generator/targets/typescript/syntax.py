"""Reads any TypeScript file into units, with what the merge needs to know about each."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator

from tree_sitter import Node

from ...write.formats import first_words
from ...write.units import Code, Import, Kind, Parameter, Unit, Unreadable, Use
from .code import key, literal
from .grammar import parse, text_of
from .hashing import hash_of, without_layout
from .splitting import STEP, name_of

_MARKED = re.compile(r"//\s*GENMHASH:(\S*)\s*").fullmatch
_QUOTE = re.compile(r'\\.|"')
_QUOTES = {"\\'": "'", '"': '\\"'}
_KEYED = ("pair", "property_signature")
_WRAPPERS = ("export_statement", "ambient_declaration", "expression_statement")
_CONTAINERS = (
    "class_declaration",
    "abstract_class_declaration",
    "interface_declaration",
    "internal_module",
)
_NAMES = (
    "identifier",
    "member_expression",
    "nested_identifier",
    "nested_type_identifier",
    "type_identifier",
)
_KINDS = {
    "import_statement": Kind.IMPORT,
    "method_definition": Kind.METHOD,
    "method_signature": Kind.METHOD,
    "property_signature": Kind.FIELD,
    "public_field_definition": Kind.FIELD,
    "function_declaration": Kind.DEFINITION,
    "lexical_declaration": Kind.DEFINITION,
    "type_alias_declaration": Kind.DEFINITION,
    **dict.fromkeys(_CONTAINERS, Kind.CLASS),
}


def parse_file(path: str, text: str) -> Unit:
    source = text.encode(errors="replace")
    root = parse(source)
    if root.has_error:
        wrong = next(n for n in _walk(root) if n.is_error or n.is_missing)
        raise Unreadable(
            f"line {wrong.start_point.row + 1}: it is not valid TypeScript"
        )
    return Unit("", children=_Reader(path, source).block(root.children, "", 0))


def _walk(node: Node) -> Iterator[Node]:
    pending = [node]
    while pending:
        node = pending.pop()
        yield node
        pending += reversed(node.children)


class _Reader:
    def __init__(self, path: str, source: bytes) -> None:
        self._path, self._source = path, source

    def block(self, nodes: list[Node], indent: str, start: int) -> list[Unit]:
        """The units among `nodes`, which follow the byte `start`."""
        units: list[Unit] = []
        above = Unit("")
        """The mark and documentation of the declaration to come."""
        for first, *rest in _statements(nodes):
            newlines = self._source.count(b"\n", start, first.start_byte)
            gap = "\n" * max(newlines - bool(start), 0)
            start = (rest or [first])[-1].end_byte
            line = f"{indent}{self._source[first.start_byte : start].decode()}\n"
            if gap and above.doc:
                units.append(_comment(above.head + above.doc, above.gap))
                above = Unit("")
            is_open = bool(above.head or above.doc)
            above.gap = above.gap if is_open else gap
            if first.type != "comment":
                units.append(self._declaration(above, first, rest, indent))
                above = Unit("")
            elif mark := _MARKED(text_of(first)):
                above.head, above.mark = above.head + line, mark[1]
            elif above.doc or text_of(first).startswith("/**"):
                above.doc += line
            elif is_open:
                above.head += line
            elif units and not gap and units[-1].kind is Kind.COMMENT:
                units[-1].head += line
            else:
                units.append(_comment(line, gap))
        if left := above.head + above.doc:
            units.append(_comment(left, above.gap))
        return units

    def _declaration(
        self, unit: Unit, node: Node, rest: list[Node], indent: str
    ) -> Unit:
        inner = node
        while inner.type in _WRAPPERS and inner.named_children:
            inner = inner.named_children[-1]
        body = inner.child_by_field_name("body")
        end = (rest or [node])[-1].end_byte
        code = self._source[node.start_byte : end].decode()
        unit.name, unit.kind = name_of(code), _KINDS.get(inner.type, Kind.OTHER)
        own = [node, *rest]
        if body and unit.kind is Kind.CLASS:
            opening, *members, closing = body.children
            head = self._source[node.start_byte : opening.end_byte].decode()
            unit.body = f"{indent}{head}\n"
            unit.children = self.block(members, indent + STEP, opening.end_byte)
            unit.tail = f"{indent}{self._source[closing.start_byte : end].decode()}\n"
            if text_of(body) == "{}":
                unit.body, unit.tail = unit.body.rstrip(), unit.tail.lstrip()
            tokens = [t for n in own for t in _tokens(n, skipping=body)]
        else:
            unit.body = f"{indent}{code}\n"
            tokens = [t for n in own for t in _tokens(n)]
        remarks = [text_of(t) for t in tokens if t.type == "comment"]
        remarks += [each for each in unit.head.split("\n") if not _MARKED(each.strip())]
        if body and unit.kind is Kind.METHOD:
            hash_ = hash_of(_code(_tokens(node, body)), _code(_tokens(body))[1:-1])
        else:
            hash_ = without_layout(_code(tokens))
        if unit.kind is Kind.METHOD and any(c.type == "get" for c in inner.children):
            unit.kind = Kind.PROPERTY
        is_import = unit.kind is Kind.IMPORT
        names = (text_of(t) for t in tokens if t.type.endswith("identifier"))
        unit.code = Code(
            hash_,
            re.sub(r"[\s*]", "", "".join(remarks)),
            frozenset(() if is_import else names),
            imports=tuple(self._imports(node)) if is_import else (),
            types=_types(inner, unit.kind),
            parameters=_parameters(inner) if unit.kind is Kind.METHOD else None,
        )
        return unit

    def _imports(self, node: Node) -> Iterator[Import]:
        source = _code(_tokens(node.child_by_field_name("source") or node))
        keyword = (
            "import type" if any(c.type == "type" for c in node.children) else "import"
        )
        folder = posixpath.dirname(self._path)
        file = posixpath.normpath(posixpath.join(folder, source.strip('"')))
        file = re.sub(r"(\.[jt]s)?$", ".ts", file, count=1)
        clauses = [c for c in node.children if c.type == "import_clause"]
        if not clauses:
            yield Import("", f"{text_of(node)}\n")
        for part in (each for clause in clauses for each in clause.named_children):
            is_list = part.type == "named_imports"
            for each in part.named_children if is_list else [part]:
                if each.type != "comment":
                    text = " ".join(text_of(each).split())
                    own = "import type" if text.startswith("type ") else keyword
                    what = f"{{ {text.removeprefix('type ')} }}" if is_list else text
                    statement = f"{own} {what} from {source};\n"
                    # An index has its names by `export *`, and does not spell them.
                    name = text_of(each.child_by_field_name("name"))
                    is_spelt = name.isidentifier() and not file.endswith("/index.ts")
                    targets = ((file, name * is_spelt),) * source.startswith('".')
                    yield Import(text.rpartition(" ")[2], statement, targets)


def _statements(nodes: list[Node]) -> list[list[Node]]:
    """Each node with what ends its line: a semicolon, a comma or a comment."""
    groups: list[list[Node]] = []
    for node in nodes:
        last = groups[-1][-1] if groups else None
        is_beside = last is not None and last.end_point.row == node.start_point.row
        if last and (
            node.type in (";", ",")
            or last.type == "decorator"
            or (is_beside and node.type == "comment")
        ):
            groups[-1].append(node)
        else:
            groups.append([node])
    return groups


def _comment(text: str, gap: str) -> Unit:
    return Unit(first_words(text), Kind.COMMENT, text, gap=gap)


def _tokens(node: Node, skipping: Node | None = None) -> list[Node]:
    tokens, pending = [], [node]
    while pending:
        node = pending.pop()
        if node.children and node.type != "string":
            pending += reversed([each for each in node.children if each != skipping])
        else:
            tokens.append(node)
    return tokens


def _code(tokens: list[Node]) -> str:
    """Without comments, and spelt as generated code is."""
    return " ".join(map(_as_generated, tokens))


def _as_generated(token: Node) -> str:
    """Undoes what formatters do to a token, in any of their styles."""
    text, above = text_of(token), token.parent
    if token.type == "comment" or above is None:
        return ""
    if token.type == "string" and token.is_named:
        inside = _QUOTE.sub(lambda found: _QUOTES.get(found[0], found[0]), text[1:-1])
        is_key = above.type in _KEYED and above.named_children[0] == token
        return inside if is_key and key(inside) == inside else f'"{inside}"'
    if token.type in ("string_fragment", "regex_pattern"):
        return literal(text)  # Its spaces are no layout.
    if token.type == "identifier" and above.child_by_field_name("parameter") == token:
        return f"({text})" if above.type == "arrow_function" else text
    return "" if text in ("(", ")") and _only_wraps(above) else text


def _only_wraps(node: Node) -> bool:
    """Whether these are parentheses that come and go with the breaking of lines."""
    above = node.parent
    if node.type != "parenthesized_expression" or above is None:
        return False
    if above.type == "arrow_function":
        return node.named_children[0].type == "ternary_expression"
    is_branch = above.child_by_field_name("consequence") == node
    return is_branch or above.type in ("return_statement", "throw_statement")


def _dotted(node: Node | None) -> tuple[str, ...]:
    """`a.b.c` as its names; nothing for any other expression or type."""
    text = re.sub(r"[\s?!]", "", text_of(node)).removeprefix(":").partition("<")[0]
    names = ["self" if each == "this" else each for each in text.split(".")]
    return tuple(names) if all(re.fullmatch(r"[\w$#]+", n) for n in names) else ()


def _types(node: Node, kind: Kind) -> tuple[tuple[str, ...], ...]:
    """A class's bases, or the class that a member gives."""
    if kind is not Kind.CLASS:
        given = node.child_by_field_name("return_type") or node.child_by_field_name(
            "type"
        )
        return tuple(filter(None, [_dotted(given)]))
    heads = (
        c for c in node.children if c.type in ("class_heritage", "extends_type_clause")
    )
    clauses = (
        n for head in heads for n in _walk(head) if n.type.startswith("extends_")
    )
    bases = (c for n in clauses for c in n.named_children if c.type != "type_arguments")
    return tuple(_dotted(each) or ("?",) for each in bases)


def _parameters(node: Node) -> tuple[Parameter, ...] | None:
    listed = node.child_by_field_name("parameters")
    found = [c for c in listed.named_children if c.type != "comment"] if listed else []
    if any(text_of(each).startswith("...") for each in found):
        return None
    return tuple(
        Parameter(
            text_of(each.child_by_field_name("pattern")),
            each.type == "required_parameter" and not each.child_by_field_name("value"),
        )
        for each in found
        if not re.match(r"this\b", text_of(each))
    )


def uses_in(unit: Unit) -> Iterator[Use]:
    """The dotted names that a member's or a definition's own code reads or calls."""
    if unit.children is not None or unit.kind in (Kind.IMPORT, Kind.COMMENT):
        return
    is_member = unit.body.startswith(STEP)
    code = f"class Holder {{\n{unit.body}}}" if is_member else unit.body
    for node in _walk(parse(code.encode(errors="replace"))):
        above = node.parent
        if not (node.type in _NAMES and above and (names := _dotted(node))):
            continue
        if above.type in _NAMES:
            continue
        arguments = above.child_by_field_name("arguments")
        if arguments and above.child_by_field_name("function") == node:
            given = [
                each.type for each in arguments.named_children if each.type != "comment"
            ]
            yield Use(names, None if "spread_element" in given else len(given), ())
        elif above.type != "assignment_expression" or above.children[0] != node:
            yield Use(names)
