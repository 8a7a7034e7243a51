"""The ways in which a list might continue, each with the weight of its evidence."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from ...model.api import Api
from .. import answers
from ..tree import Paging
from . import vocabulary as said
from .evidence import Slot
from .parts import cursor_parts

_LINK_NAME = re.compile(r".*(link|url|uri|href)")
_PAGING_PREFIX = re.compile(r"^(pagination|page|starting|start)(?=.)")
_URL = re.compile(r"\b(url|uri|link)\b", re.I)


class Weight(IntEnum):
    """How sure a candidate is. From `LINK_HEADER` up, the answer itself shows pages."""

    DEPRECATED = 1
    CURSOR_PARAMETER = 2
    """A cursor is taken, but the spec does not say where it comes from."""
    NUMBER = 3
    LAST_ITEM = 4
    LINK_HEADER = 5
    LAST_ITEM_WITH_FLAG = 6
    ANY_CURSOR = 7
    """A cursor is taken and one is given, under unlike names."""
    SAME_NAME = 8
    LINK = 9
    NEXT_OF = 10
    """The field is named for the parameter, as `nextPageToken` is for `pageToken`."""
    PARTS = 11
    """Several fields are, and make one cursor."""


class Candidate(NamedTuple):
    weight: Weight
    paging: Paging


@dataclass(frozen=True, slots=True)
class Candidates:
    api: Api
    base: Paging
    """The list, with nothing said yet about how it continues."""
    inputs: list[Slot]
    outputs: list[Slot]

    def best(self) -> Candidate | None:
        """The heaviest candidate; among equals, the first."""
        found = (
            *self._cursors(),
            *self._parts(),
            *self._links(),
            *self._last_items(),
            *self._numbers(),
        )
        return max(found, key=lambda each: each.weight, default=None)

    def _from(self, output: Slot, rule: str) -> Paging:
        if output.place[0] == "header":
            return replace(self.base, header=output.place[1], rule=rule)
        return replace(self.base, next=output.place[1:], rule=rule)

    def _may_hold_cursors(self) -> list[Slot]:
        """The outputs that are named for a cursor, or for something that is taken."""
        taken = {each.name for each in self.inputs}
        taken.update(*(said.OTHER_NAMES.get(each.name, ()) for each in self.inputs))
        return [
            each
            for each in self.outputs
            if each.name in taken
            or each.name.startswith("next")
            or each.says("next")
            or each.says("cursor")
            if not (each.is_flag or _is_link(each))
        ]

    def _cursors(self) -> Iterator[Candidate]:
        outputs = self._may_hold_cursors()
        for slot in self.inputs:
            if slot.is_flag or slot.takes("never cursor") or slot.takes("size"):
                continue
            for output in outputs:
                if weight := self._match(slot, output):
                    found = self._from(
                        output, f"{output.label} goes back as {slot.label}"
                    )
                    yield Candidate(
                        weight, replace(found, style="cursor", send=slot.place)
                    )
            opaque = slot.takes("maybe cursor") and slot.is_text and _is_opaque(slot)
            if slot.takes("cursor") or opaque:
                rule = f"the answer's cursor goes back as {slot.label}"
                found = replace(self.base, style="cursor", send=slot.place, rule=rule)
                yield Candidate(Weight.CURSOR_PARAMETER, found)

    def _parts(self) -> Iterator[Candidate]:
        parts = cursor_parts(self.inputs, self.outputs, self.base.beside)
        # An object that goes back whole keeps the parts that the spec leaves out.
        if parts and parts[0][1].place[1:-1] not in (
            each.paging.next for each in self._cursors() if each.paging.next
        ):
            rule = ", ".join(f"{b.label} goes back as {a.label}" for a, b in parts)
            places = tuple((slot.place, output.place) for slot, output in parts)
            found = self._from(parts[0][1], rule)
            yield Candidate(
                Weight.PARTS,
                replace(found, style="cursor", send=places[0][0], parts=places),
            )

    def _match(self, slot: Slot, output: Slot) -> Weight | None:
        """How sure it is that `output` is to be sent back as `slot`."""
        name = slot.name
        is_object = any(map(self.api.object, output.types))
        if is_object and slot.is_text:
            return None
        if any(answers.item_of(self.api, each) for each in output.types - slot.types):
            return None
        described = slot.takes("maybe cursor") and said.ABOUT_PAGING.search(
            slot.description
        )
        is_cursor = slot.takes("cursor") or (slot.is_text and described)
        stem = _PAGING_PREFIX.sub("", name)
        if output.name in (f"next{name}", f"nextpage{name}", f"next{stem}"):
            # Text that follows a page number is a link, whatever it is called.
            is_link = slot.takes("page") and not slot.is_text and not output.is_number
            return None if is_link or (is_object and not is_cursor) else Weight.NEXT_OF
        if output.name in said.OTHER_NAMES.get(name, ()):
            return Weight.SAME_NAME
        if output.name == name and not slot.takes("page"):
            # A number that comes back under its own name only repeats the request.
            opaque = slot.takes("maybe cursor") and not (
                slot.is_number or output.is_number
            )
            is_position = described or name in ("after", "next") or _is_opaque(slot)
            if slot.takes("cursor") or (opaque and is_position and name != "token"):
                return Weight.SAME_NAME
        gives = output.says("next") or output.says("cursor")
        if gives and (is_cursor or (slot.takes("after") and slot.is_text)):
            counts = output.name in ("nextpage", "nextoffset") and output.is_number
            return None if counts or is_object else Weight.ANY_CURSOR
        is_named = output.name.startswith("next") and re.search(
            rf"[`'\"]{re.escape(output.place[-1])}[`'\"]", slot.description
        )
        # A page number's description may only point to the cursor that replaces it.
        fits = slot.is_text or output.is_number
        return Weight.ANY_CURSOR if is_named and fits else None

    def _links(self) -> Iterator[Candidate]:
        for output in self.outputs:
            if output.place[0] == "header" and output.name == "link":
                yield Candidate(
                    Weight.LINK_HEADER, replace(self.base, rule="the Link header")
                )
            elif output.says("next") and output.is_text and _is_link(output):
                yield Candidate(
                    Weight.LINK, self._from(output, f"{output.label} is a link")
                )

    def _last_items(self) -> Iterator[Candidate]:
        for slot in self.inputs:
            if not (slot.takes("after") or slot.name in ("marker", "cursor")):
                continue
            text = slot.description
            by_id = said.LAST_ID.search(text) and re.search(
                "last|after|pagin", text, re.I
            )
            if not (slot.takes("after") or by_id):
                continue
            item = answers.common_fields(self.api, self.base.item)
            fields = {way[0].name for way in item}
            key = next((k for k in ("name", "key") if slot.name.endswith(k)), "id")
            is_time = not by_id and (
                said.TIME.search(text) or not (slot.is_text or slot.is_number)
            )
            if is_time or (key not in fields and not (self.base.more and by_id)):
                continue
            rule = f"the last item's `{key}` goes back as {slot.label}"
            found = replace(
                self.base, style="last_item", next=(key,), send=slot.place, rule=rule
            )
            if self.base.more:
                yield Candidate(Weight.LAST_ITEM_WITH_FLAG, found)
            elif by_id or slot.name != "after":
                yield Candidate(Weight.LAST_ITEM, found)

    def _numbers(self) -> Iterator[Candidate]:
        sized = bool(self.base.size)
        for slot in self.inputs:
            is_named = any(map(slot.takes, ("page", "offset", "maybe offset")))
            if not (is_named and _is_counter(slot)):
                continue
            weight = Weight.DEPRECATED if slot.deprecated else Weight.NUMBER
            first = _first(slot)
            found = replace(self.base, send=slot.place, first=first)
            is_time = said.TIME.search(slot.description) and not said.NUMERIC.search(
                slot.description
            )
            counts_pages = said.PAGE_NUMBER.match(slot.description)
            if slot.takes("page") or (slot.takes("offset") and counts_pages):
                start = "" if first is None else f" from {first}"
                rule = f"{slot.label} counts pages{start}"
                yield Candidate(weight, replace(found, style="page", rule=rule))
            elif not is_time and (
                slot.takes("offset")
                or (slot.takes("maybe offset") and sized and self._is_offset(slot))
            ):
                rule = f"{slot.label} counts items" + " from 1" * (first == 1)
                yield Candidate(weight, replace(found, style="offset", rule=rule))

    def _is_offset(self, slot: Slot) -> bool:
        """Whether a `start` or `from` counts items. It is as often a time or an id."""
        text = slot.description
        if not slot.is_number or said.TIME.search(text) or said.LAST_ID.search(text):
            return False
        echoed = any(each.name == slot.name for each in self.outputs)
        counts = re.search("offset|index|skip|pagina", text, re.I)
        return bool(echoed or counts or slot.facets.get("default") == 0)


def _is_counter(slot: Slot) -> bool:
    """Whether it is a number, or text that is not said to be anything else."""
    return slot.is_number or (slot.is_text and not said.OPAQUE.search(slot.description))


def _is_opaque(slot: Slot) -> bool:
    """Whether a text parameter with a vague name is a cursor."""
    text = slot.description
    if said.OPAQUE.search(text) and said.ABOUT_PAGING.search(text):
        return True
    return slot.name == "offset" and not said.NUMERIC.search(text)


def _is_link(output: Slot) -> bool:
    if output.facets.get("format") in ("uri", "url", "uri-reference"):
        return True
    if output.name in ("next", "nextpage"):
        in_links = any("link" in name.lower() for name in output.place[:-1])
        return in_links or _URL.search(output.description) is not None
    return _LINK_NAME.fullmatch(output.name) is not None


def _first(slot: Slot) -> int | None:
    """The first page number or offset, if the spec gives it."""
    for facet, above in (("default", 0), ("minimum", 0), ("exclusiveMinimum", 1)):
        value = slot.facets.get(facet)
        if (
            str(value) in ("0", "1", "0.0", "1.0")
            and int(float(str(value))) + above < 2
        ):
            return int(float(str(value))) + above
    if said.FROM_ONE.search(slot.description):
        return 1
    return 0 if said.FROM_ZERO.search(slot.description) else None
