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
    16509cfe 1d5b87b7 1e42ced1 1ec79b9d 21d03780 236eb740 25bbd81 29beea18 2afcf47f
    3254813d 3321454e 33e6ceb3 38059985 3c13258d 3d3bfa0e 40042389 434c053d 4353282c
    46c4ba55 497daa68 49c1d7b9 49e36cf3 4a841beb 4bce94d5 4f63bd7c 4febf60e 50e9ace2
    5148aaa7 52daffd1 52f48032 53fdb866 597032bd 5a471021 65f00504 6b54bd60 6e9a3719
    704a31f 7059b27 70f68abc 7c2a1bbd 7f171c37 7f5fc77f 80daacc7 811f131 8212f4e0
    89138925 8ae4aced 902cdad 94d6307a 9500ff32 983115f7 98a971bb 99e620 9a8a55f7
    9cd3a7af a3b9833c a4cc13a5 aa96296a abece373 ac8f788 acdb123 af6c547f b9ac0c5d
    c32cab16 c714e5b3 c8be5c8f c975ab4a cbcb0666 cc519a28 ce9bea6f cf4a0162 d12d0d96
    d34af50f d42f85c0 d96ce8a4 db9e4526 dc5e3f51 dd47dd8a df041063 e1c54dac e325161f
    e52e0218 e5f3fe36 e8e36554 e911d095 e96c4147 eb2160c8 ee779342 eeb13321 f513002f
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
