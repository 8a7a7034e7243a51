"""Parses TypeScript with tree-sitter, and works around what its grammar lacks."""

from __future__ import annotations

import re

import tree_sitter_typescript
from tree_sitter import Language, Node, Parser

_PARSER = Parser(Language(tree_sitter_typescript.language_typescript()))
_EXPORT_TYPE = re.compile(rb"(?m)^(export\s+)type(?=\s*\*)")
_TAKEN_FOR_KEYWORDS = re.compile(rb"""(?mx)
        ^([ \t]*)(ab(?=stract\??[:(<]) | ac(?=cessor\??[:(<]) | in(?=[\w$]*\??:))
      | \b(us(?=ing\b(?![ \t]+\w)))
    """)
"""The first two letters of names such as a field `abstract`."""
_STAND_INS = {"ab": "\u01c0", "ac": "\u01c1", "in": "\u01c2", "us": "\u01c3"}
"""Letters of two bytes, so that no place moves."""
_ORIGINALS = {ord(letter): pair for pair, letter in _STAND_INS.items()}


def parse(source: bytes) -> Node:
    """Read the text of its nodes with `text_of`."""
    source = _EXPORT_TYPE.sub(rb"\1    ", source)
    return _PARSER.parse(_TAKEN_FOR_KEYWORDS.sub(_disguised, source)).root_node


def text_of(node: Node | None) -> str:
    text = node.text.decode() if node and node.text else ""
    return text if text.isascii() else text.translate(_ORIGINALS)


def _disguised(found: re.Match[bytes]) -> bytes:
    pair = (found[2] or found[3]).decode()
    return (found[1] or b"") + _STAND_INS[pair].encode()
