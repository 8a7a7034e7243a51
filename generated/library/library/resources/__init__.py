"""Collections, references and resources."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.lazy import load_on_first_use

if TYPE_CHECKING:
    from ._book_collection import AsyncBook as AsyncBook
    from ._book_collection import AsyncBookCollection as AsyncBookCollection
    from ._book_collection import AsyncBookRef as AsyncBookRef
    from ._book_collection import Book as Book
    from ._book_collection import BookCollection as BookCollection
    from ._book_collection import BookRef as BookRef
    from ._cover_group import AsyncCoverGroup as AsyncCoverGroup
    from ._cover_group import CoverGroup as CoverGroup
    from ._loan_collection import AsyncLoan as AsyncLoan
    from ._loan_collection import AsyncLoanCollection as AsyncLoanCollection
    from ._loan_collection import AsyncLoanRef as AsyncLoanRef
    from ._loan_collection import Loan as Loan
    from ._loan_collection import LoanCollection as LoanCollection
    from ._loan_collection import LoanRef as LoanRef
    from ._policy import AsyncPolicy as AsyncPolicy
    from ._policy import AsyncPolicyRef as AsyncPolicyRef
    from ._policy import Policy as Policy
    from ._policy import PolicyRef as PolicyRef

_NAMES = load_on_first_use(
    __name__,
    {
        "AsyncBook": "_book_collection",
        "AsyncBookCollection": "_book_collection",
        "AsyncBookRef": "_book_collection",
        "AsyncCoverGroup": "_cover_group",
        "AsyncLoan": "_loan_collection",
        "AsyncLoanCollection": "_loan_collection",
        "AsyncLoanRef": "_loan_collection",
        "AsyncPolicy": "_policy",
        "AsyncPolicyRef": "_policy",
        "Book": "_book_collection",
        "BookCollection": "_book_collection",
        "BookRef": "_book_collection",
        "CoverGroup": "_cover_group",
        "Loan": "_loan_collection",
        "LoanCollection": "_loan_collection",
        "LoanRef": "_loan_collection",
        "Policy": "_policy",
        "PolicyRef": "_policy",
    },
)
