"""Which status a service gives a request that breaks its spec."""

from __future__ import annotations

import re

from ..model.operations import Operation

_VALIDATION = re.compile(r"\bvalidation\b", re.IGNORECASE)
_BAD_INPUT = re.compile(
    r"\b(validation|bad request|invalid (input|request|parameter|body))", re.IGNORECASE
)
# Whatever their descriptions say, clients take these to mean something else.
_OF_OTHER_MEANING = ("401", "403", "404", "429")


def bad_request_status(operation: Operation) -> int:
    """400 or 422, whichever is declared; else any 4xx that is described as bad input."""
    declared = {
        each.status: " ".join(each.doc)
        for each in operation.responses
        if re.fullmatch(r"4\d\d", each.status) and each.status not in _OF_OTHER_MEANING
    }
    usual = [status for status in ("400", "422") if status in declared]
    ranked = [
        *(status for status in usual if _VALIDATION.search(declared[status])),
        *usual,
        *(status for status in sorted(declared) if _BAD_INPUT.search(declared[status])),
    ]
    return int(ranked[0]) if ranked else 400
