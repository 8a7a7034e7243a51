"""Builders and their stages."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.lazy import load_on_first_use

if TYPE_CHECKING:
    from ._book_impl import AsyncBookImpl as AsyncBookImpl
    from ._book_impl import BookImpl as BookImpl
    from ._book_impl import BookNeedsAuthor as BookNeedsAuthor
    from ._book_impl import BookNeedsEdition as BookNeedsEdition
    from ._book_impl import BookNeedsTitle as BookNeedsTitle
    from ._book_update_impl import AsyncBookUpdateImpl as AsyncBookUpdateImpl
    from ._book_update_impl import BookUpdateImpl as BookUpdateImpl
    from ._loan_impl import AsyncLoanImpl as AsyncLoanImpl
    from ._loan_impl import LoanImpl as LoanImpl
    from ._loan_impl import LoanNeedsCardNumber as LoanNeedsCardNumber
    from ._policy_update_impl import AsyncPolicyUpdateImpl as AsyncPolicyUpdateImpl
    from ._policy_update_impl import PolicyUpdateImpl as PolicyUpdateImpl

_NAMES = load_on_first_use(
    __name__,
    {
        "AsyncBookImpl": "_book_impl",
        "AsyncBookUpdateImpl": "_book_update_impl",
        "AsyncLoanImpl": "_loan_impl",
        "AsyncPolicyUpdateImpl": "_policy_update_impl",
        "BookImpl": "_book_impl",
        "BookNeedsAuthor": "_book_impl",
        "BookNeedsEdition": "_book_impl",
        "BookNeedsTitle": "_book_impl",
        "BookUpdateImpl": "_book_update_impl",
        "LoanImpl": "_loan_impl",
        "LoanNeedsCardNumber": "_loan_impl",
        "PolicyUpdateImpl": "_policy_update_impl",
    },
)
