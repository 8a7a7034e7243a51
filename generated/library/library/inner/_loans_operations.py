"""The `loans` operations."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .. import models
from .._runtime.client import AsyncOperations, Operations
from .._runtime.operation import Body, Operation, Paging
from .._runtime.paging import AsyncPager, Pager

_LIST_LOANS = Operation(
    "GET",
    "/books/{book_id}/loans",
    responses={200: "models.LoanPage"},
    errors={"default": {"application/problem+json": "models.Problem"}},
    security=[["api_key"], ["oauth"]],
    paging=Paging(
        "page",
        items=["items"],
        send=["query", "page"],
        first=1,
        size=["query", "per_page"],
    ),
)

_CREATE_LOAN = Operation(
    "POST",
    "/books/{book_id}/loans",
    body=Body("application/json", type="models.NewLoan"),
    responses={201: "models.Loan"},
    errors={"default": {"application/problem+json": "models.Problem"}},
    security=[["api_key"], ["oauth"]],
)

_DELETE_LOAN = Operation(
    "DELETE",
    "/books/{book_id}/loans/{loan_id}",
    responses={204: None},
    errors={"default": {"application/problem+json": "models.Problem"}},
    security=[["api_key"], ["oauth"]],
)

_GET_LOAN = Operation(
    "GET",
    "/books/{book_id}/loans/{loan_id}",
    responses={200: "models.Loan"},
    errors={"default": {"application/problem+json": "models.Problem"}},
    security=[["api_key"], ["oauth"]],
)

_RENEW_LOAN = Operation(
    "POST",
    "/books/{book_id}/loans/{loan_id}/renew",
    body=Body("application/json", type="models.Renewal"),
    responses={200: "models.Loan"},
    errors={"default": {"application/problem+json": "models.Problem"}},
    security=[["api_key"], ["oauth"]],
)


class LoansOperations(Operations):
    """The `loans` operations, one request each."""

    # GENMHASH:F85BF4D57A602E8C82FC16AF8D92743E:F121FBA4FEC828CCAC4722CC55CC65FD
    def list_loans(
        self, book_id: str, *, page: int | None = None, per_page: int | None = None
    ) -> models.LoanPage:
        """List a book's loans, newest first.

        Args:
            book_id: The book's id.
            page: Which page to fetch, counted from 1.
            per_page: The most loans that one page may hold.
        """
        return self._session.call(
            _LIST_LOANS, path=[book_id], query={"page": page, "per_page": per_page}
        )

    # GENMHASH:C93D3050EAF459844352102CDF46FDEE:80C7C10FA8DC73A72CEDDEB308621663
    def iter_list_loans(
        self, book_id: str, *, page: int | None = None, per_page: int | None = None
    ) -> Pager[models.Loan]:
        """List a book's loans, newest first.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(
            _LIST_LOANS, path=[book_id], query={"page": page, "per_page": per_page}
        )

    # GENMHASH:CF0A04E4FBABF18ADDCBF5F17FCCB242:3E841A2988ABD7701E535997E312B999
    def create_loan(
        self, book_id: str, *, body: models.NewLoan | Mapping[str, Any]
    ) -> models.Loan:
        """Lend a copy of a book.

        Args:
            book_id: The book's id.
        """
        return self._session.call(_CREATE_LOAN, path=[book_id], body=body)

    # GENMHASH:E0B395262368E560E6614D007ABAD413:016279BFA36CE711FE54E237FBD9B4D0
    def delete_loan(self, book_id: str, loan_id: int) -> None:
        """End a loan and put the copy back on the shelf.

        Args:
            book_id: The book's id.
            loan_id: The loan's id.
        """
        return self._session.send(_DELETE_LOAN, path=[book_id, loan_id])

    # GENMHASH:F83F32ECD3BB818CBBD0B45990D39957:CEA7188E7F40E95A0127FF2EBE8AB5F2
    def get_loan(self, book_id: str, loan_id: int) -> models.Loan:
        """Fetch a loan.

        Args:
            book_id: The book's id.
            loan_id: The loan's id.
        """
        return self._session.call(_GET_LOAN, path=[book_id, loan_id])

    # GENMHASH:7A8C137733D29D50167DDB3239A8B161:612F1DB5596138AF5BCC0096E528366C
    def renew_loan(
        self, book_id: str, loan_id: int, *, body: models.Renewal | Mapping[str, Any]
    ) -> models.Loan:
        """Move a loan's due date forward.

        Args:
            book_id: The book's id.
            loan_id: The loan's id.
        """
        return self._session.call(_RENEW_LOAN, path=[book_id, loan_id], body=body)


class AsyncLoansOperations(AsyncOperations):
    """The `loans` operations, one request each."""

    # GENMHASH:E06F8888D29947BD2AE3E3F6F543C265:1D8EFC7E6A3B18225AEC3ED53A2B3E63
    async def list_loans(
        self, book_id: str, *, page: int | None = None, per_page: int | None = None
    ) -> models.LoanPage:
        """List a book's loans, newest first.

        Args:
            book_id: The book's id.
            page: Which page to fetch, counted from 1.
            per_page: The most loans that one page may hold.
        """
        return await self._session.call(
            _LIST_LOANS, path=[book_id], query={"page": page, "per_page": per_page}
        )

    # GENMHASH:6371C889EECADE75094CE4F27D24964D:80C7C10FA8DC73A72CEDDEB308621663
    def iter_list_loans(
        self, book_id: str, *, page: int | None = None, per_page: int | None = None
    ) -> AsyncPager[models.Loan]:
        """List a book's loans, newest first.

        Gives the items of every page, fetching pages as they are needed.
        """
        return self._session.pages(
            _LIST_LOANS, path=[book_id], query={"page": page, "per_page": per_page}
        )

    # GENMHASH:5F08B57E64BA9C92E67E0AA5FEF49FF3:598F91A350AFF63F283941584D53097C
    async def create_loan(
        self, book_id: str, *, body: models.NewLoan | Mapping[str, Any]
    ) -> models.Loan:
        """Lend a copy of a book.

        Args:
            book_id: The book's id.
        """
        return await self._session.call(_CREATE_LOAN, path=[book_id], body=body)

    # GENMHASH:528C487C59110A28451410D15E617F71:5566EC5884CB3E381A3F4ACD9A16A6F2
    async def delete_loan(self, book_id: str, loan_id: int) -> None:
        """End a loan and put the copy back on the shelf.

        Args:
            book_id: The book's id.
            loan_id: The loan's id.
        """
        return await self._session.send(_DELETE_LOAN, path=[book_id, loan_id])

    # GENMHASH:CF80BC07C0920555FBF91FC14326A881:83E0B542E1E34DB746B87A44C7B53139
    async def get_loan(self, book_id: str, loan_id: int) -> models.Loan:
        """Fetch a loan.

        Args:
            book_id: The book's id.
            loan_id: The loan's id.
        """
        return await self._session.call(_GET_LOAN, path=[book_id, loan_id])

    # GENMHASH:9DD9FEE344E81EFEA311304C88D061B5:F8979194994CAFAC688BD690832B0FC1
    async def renew_loan(
        self, book_id: str, loan_id: int, *, body: models.Renewal | Mapping[str, Any]
    ) -> models.Loan:
        """Move a loan's due date forward.

        Args:
            book_id: The book's id.
            loan_id: The loan's id.
        """
        return await self._session.call(_RENEW_LOAN, path=[book_id, loan_id], body=body)
