"""Brings the records of release 0.2.0 up to date. Their digests ignore all spacing."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from .matching import match
from .records import Record, digest, layout_free_digest, record_of
from .units import Kind, Unit


def update_records(
    yours: Sequence[Unit],
    records: Sequence[Record],
    new: Sequence[Unit],
    is_reformatted: Callable[[], bool],
) -> None:
    """Gives each old digest today's form, from a unit that it was taken of.

    `is_reformatted` says whether a formatter has been run on the SDK.
    """
    for each in match(yours, records, new):
        if (record := each.record) is None:
            continue
        own = each.yours
        if own and own.children and not record.children:
            own = Unit(own.name, own.kind, own.text)  # A formatter spread it out.
        units = [unit for unit in (each.new, each.yours, own) if unit]
        exact = [unit for unit in units if record_of(unit).text == record.text]
        recorded = record.code, record.doc
        if not exact and own and _old(own) == recorded and not is_reformatted():
            # A person changed its spacing, so it cannot stand for what was generated.
            units = [each.new] if each.new else []
        for unit in reversed([*exact, *units]):
            (code, doc), now = _old(unit), record_of(unit)
            record.code = now.code if code == recorded[0] else record.code
            record.doc = now.doc if doc == recorded[1] else record.doc
        inside = [(unit and unit.children) or [] for unit in (each.yours, each.new)]
        update_records(inside[0], record.children, inside[1], is_reformatted)


def _old(unit: Unit) -> tuple[str, str]:
    """A unit's `code` and `doc`, as 0.2.0 recorded them."""
    doc = unit.doc.replace('"""', "").replace("'''", "").replace("///", "")
    of_code = _without_spaces if unit.kind is Kind.PROSE else layout_free_digest
    code = digest(unit.mark) if unit.mark else of_code(unit.own_code)
    return code, _without_spaces(doc)


def _without_spaces(text: str) -> str:
    return digest(text.translate(dict.fromkeys(b" \t\r\n\f")))
