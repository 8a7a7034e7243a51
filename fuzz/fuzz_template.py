"""Any text parses as a path template, and its segments spell the same template."""

import sys
from collections.abc import Sequence

import atheris

with atheris.instrument_imports(include=["fluentgen"]):
    from fluentgen.model.template import (
        Literal,
        Variable,
        parse_template,
        plain_variable,
        split_outside,
    )

# Without its cache, which would keep every input.
parse = parse_template.__wrapped__


def spelt(segments: Sequence[Sequence[Literal | Variable]]) -> str:
    return "/".join(
        "".join(f"{{{p.name}}}" if isinstance(p, Variable) else p.text for p in segment)
        for segment in segments
    )


def check(data: bytes) -> None:
    path = data.decode(errors="replace")
    segments = parse(path)
    for segment in segments:
        assert segment
        for piece in segment:
            if isinstance(piece, Variable):
                assert plain_variable(piece.name)[0]
            else:
                assert piece.text and "/" not in piece.text and "?" not in piece.text
    written = split_outside(path, "?")[0]
    assert spelt(segments).replace("/", "") == written.replace("/", "")
    assert parse(spelt(segments)) == segments


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
