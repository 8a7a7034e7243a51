"""Brings the records of release 0.2.0 up to date. Their digests ignore all spacing.

Such a digest cannot tell a formatter's work from an edit of the spaces in a string. So a
record is renewed only from text that is known to be generated. One that stays old matches
nothing, and its unit is a conflict.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from .matching import match
from .records import Record, digest, layout_free_digest, record_of, without_layout
from .units import Kind, Unit

_REPLACED_SINCE = frozenset("""
    16509cfe 1b8d3a5a 1d5b87b7 1e42ced1 236eb740 27c5c1b5 2afcf47f 3321454e 33e6ceb3
    3a064532 3df97a48 4353282c 49e36cf3 4a841beb 4f63bd7c 4febf60e 520eb4df 53fdb866
    5f18c028 61adde26 61e7325d 65f00504 6b31c7d9 6b5438c5 6b54bd60 6c68c9d2 7040fc6
    704a31f 70f68abc 74c76833 74f4b9f7 7c2a1bbd 7c2a8bc5 7f171c37 7f1a1103 80daacc7
    8212f4e0 82c727e0 82c915f9 84f5ffed 85343ab7 89138925 8e08b654 902cdad 9034bc16
    98a971bb 98c80d06 993a68c2 9ddd7612 9eda4a8d a3b9833c a4cc13a5 a8f9030b aa96296a
    abe961ee abece373 ac8f788 af6c547f b9ac0c5d bd46f9dd c31a1757 c5d229 c66df55e
    c714e5b3 c8be5c8f c975ab4a cbcb0666 cc2ad6f cc519a28 ce247d21 cf4a0162 d12d0d96
    d34af50f d42f85c0 d9072013 d96ce8a4 db9e4526 dc5e3f51 dd47dd8a df0f961a e1c54dac
    e325161f e5f3fe36 e8e36554 e96c4147 e985bd95 ea9769c ee779342 ef698b7b f4bab60f
    fb9423c
""".split())
"""Today's digests of the code and documentation that 0.2.0 gave every SDK, such as the
runtime's, and that 0.3.0 has changed or removed. The list is closed: a unit that a later
release changes is a conflict in a formatted SDK that has skipped 0.3.0."""
_pieces = re.compile(r"[^,\n)}]+|[,\n)}]").findall


def update_records(
    yours: Sequence[Unit], records: Sequence[Record], new: Sequence[Unit]
) -> None:
    """Gives each old digest today's form, from a unit that it was taken of."""
    for each in match(yours, records, new):
        if each.record:
            _update(each.record, each.yours, each.new)
            inside = [(unit and unit.children) or [] for unit in (each.yours, each.new)]
            update_records(inside[0], each.record.children, inside[1])


def _update(record: Record, yours: Unit | None, new: Unit | None) -> None:
    recorded = record.code, record.doc
    own, generated = [yours] if yours else [], [new] if new else []
    if any((now.code, now.doc) == recorded for now in map(record_of, own + generated)):
        return
    if yours and yours.children and not record.children:
        own.append(Unit(yours.name, yours.kind, yours.text))  # It was spread out.
    if yours and new:
        generated.append(_without_additions(new, own[-1]))
        own.append(replace(new, doc=yours.doc))  # Exact, if only its doc has changed.
    exact = [unit for unit in generated + own if record_of(unit).text == record.text]
    for unit in reversed(exact + own + generated):  # The first that fits decides.
        (code, doc), now = _old(unit), record_of(unit)
        is_known = unit.kind is Kind.IMPORT or unit in exact + generated
        if code == recorded[0] and (is_known or now.code in _REPLACED_SINCE):
            record.code = now.code
        if doc == recorded[1] and (is_known or now.doc in _REPLACED_SINCE):
            record.doc = now.doc


def _without_additions(new: Unit, yours: Unit) -> Unit:
    """The new code as it was before, if it has only gained lines or arguments."""
    rest, kept = without_layout(yours.own_code), []
    for piece in _pieces(new.own_code):
        if rest.startswith(bare := without_layout(piece)):
            rest = rest[len(bare) :]
            kept.append(piece)
    return Unit(new.name, new.kind, "".join(kept))


def _old(unit: Unit) -> tuple[str, str]:
    """A unit's `code` and `doc`, as 0.2.0 recorded them."""
    doc = unit.doc.replace('"""', "").replace("'''", "").replace("///", "")
    of_code = _without_spaces if unit.kind is Kind.PROSE else layout_free_digest
    code = digest(unit.mark) if unit.mark else of_code(unit.own_code)
    return code, _without_spaces(doc)


def _without_spaces(text: str) -> str:
    return digest(text.translate(dict.fromkeys(b" \t\r\n\f")))
