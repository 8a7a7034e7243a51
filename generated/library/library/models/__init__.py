"""The API's data."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.lazy import load_on_first_use

if TYPE_CHECKING:
    from ._audio_edition import AudioEdition as AudioEdition
    from ._book import Book as Book
    from ._book_page import BookPage as BookPage
    from ._book_patch import BookPatch as BookPatch
    from ._books_upload_cover import UploadCoverRequest as UploadCoverRequest
    from ._edition import Edition as Edition
    from ._genre import Genre as Genre
    from ._loan import Loan as Loan
    from ._loan_event import LoanEvent as LoanEvent
    from ._loan_event import LoanEventChange as LoanEventChange
    from ._loan_page import LoanPage as LoanPage
    from ._new_book import NewBook as NewBook
    from ._new_loan import NewLoan as NewLoan
    from ._overdue_notice import OverdueNotice as OverdueNotice
    from ._policy import Policy as Policy
    from ._print_edition import PrintEdition as PrintEdition
    from ._problem import Problem as Problem
    from ._renewal import Renewal as Renewal

_NAMES = load_on_first_use(
    __name__,
    {
        "AudioEdition": "_audio_edition",
        "Book": "_book",
        "BookPage": "_book_page",
        "BookPatch": "_book_patch",
        "Edition": "_edition",
        "Genre": "_genre",
        "Loan": "_loan",
        "LoanEvent": "_loan_event",
        "LoanEventChange": "_loan_event",
        "LoanPage": "_loan_page",
        "NewBook": "_new_book",
        "NewLoan": "_new_loan",
        "OverdueNotice": "_overdue_notice",
        "Policy": "_policy",
        "PrintEdition": "_print_edition",
        "Problem": "_problem",
        "Renewal": "_renewal",
        "UploadCoverRequest": "_books_upload_cover",
    },
)
