"""`LoanImpl` and its stages."""

from __future__ import annotations

import datetime
from typing import ClassVar, Protocol, Self

from .. import models, resources
from .._runtime.builder import Builder, NextT, ParentT


class LoanNeedsCardNumber(Protocol[NextT]):
    """`with_card_number` comes next."""

    # GENMHASH:F5329B9B751FCB7623F82035586943B9:D41D8CD98F00B204E9800998ECF8427E
    def with_card_number(self, value: str) -> NextT:
        """The number on the borrower's library card."""
        ...


class _LoanImplSetters(Builder["models.NewLoan", ParentT]):
    """The setters, shared by the sync and async builders."""

    _required: ClassVar = {"with_card_number": ["card_number"]}

    # GENMHASH:2BAD9A43831259E1DA83A6FCD0476E25:F3484EBB179A092F946FAD40340C9843
    def with_card_number(self, value: str) -> Self:
        """The number on the borrower's library card."""
        return self._set(["card_number"], value)

    # GENMHASH:84E8C8C95A0C781FD4ACE3B47983872F:2E9491E3464DDAD6B2DE38D5D578E6B4
    def with_due_on(self, value: datetime.date) -> Self:
        """The last day of the loan; the policy decides unless set."""
        return self._set(["due_on"], value)


class LoanImpl(_LoanImplSetters["resources.BookRef"]):
    """Defines a resource, which `create()` sends."""

    # GENMHASH:FD140D21294689730D67FF6DA9D5F3C8:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.NewLoan, parent: resources.BookRef) -> None:
        super().__init__(inner, parent)

    # GENMHASH:8E31C681CE59F2AA38C25A995DAC7B13:036BD22C247AAF5DFB67FD24743E39B6
    def create(self) -> resources.Loan:
        """Sends the definition."""
        collection = resources.LoanCollection(self.parent)
        return collection.create(body=self._body())


class AsyncLoanImpl(_LoanImplSetters["resources.AsyncBookRef"]):
    """Defines a resource, which `create()` sends."""

    # GENMHASH:C8B0508D457713340D858086C349F218:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.NewLoan, parent: resources.AsyncBookRef) -> None:
        super().__init__(inner, parent)

    # GENMHASH:C680919D6285B0F68A6BF4AF788F14C3:643729A4BD0EBC898B55AA5B1C848AE0
    async def create(self) -> resources.AsyncLoan:
        """Sends the definition."""
        collection = resources.AsyncLoanCollection(self.parent)
        return await collection.create(body=self._body())
