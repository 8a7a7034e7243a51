"""One method for each operation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.lazy import load_on_first_use

if TYPE_CHECKING:
    from ._books_operations import AsyncBooksOperations as AsyncBooksOperations
    from ._books_operations import BooksOperations as BooksOperations
    from ._events_operations import AsyncEventsOperations as AsyncEventsOperations
    from ._events_operations import EventsOperations as EventsOperations
    from ._inner import AsyncInner as AsyncInner
    from ._inner import Inner as Inner
    from ._loans_operations import AsyncLoansOperations as AsyncLoansOperations
    from ._loans_operations import LoansOperations as LoansOperations
    from ._policy_operations import AsyncPolicyOperations as AsyncPolicyOperations
    from ._policy_operations import PolicyOperations as PolicyOperations

_NAMES = load_on_first_use(
    __name__,
    {
        "AsyncBooksOperations": "_books_operations",
        "AsyncEventsOperations": "_events_operations",
        "AsyncInner": "_inner",
        "AsyncLoansOperations": "_loans_operations",
        "AsyncPolicyOperations": "_policy_operations",
        "BooksOperations": "_books_operations",
        "EventsOperations": "_events_operations",
        "Inner": "_inner",
        "LoansOperations": "_loans_operations",
        "PolicyOperations": "_policy_operations",
    },
)
