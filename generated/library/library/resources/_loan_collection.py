"""The `loans` collection."""

from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self

from .. import builders, models, resources
from .._runtime.keys import KeyFinder
from .._runtime.paging import AsyncPager, Pager
from .._runtime.resource import NodeBase, ReferenceBase, ResourceBase, field_of

if TYPE_CHECKING:
    from ..inner import AsyncInner, Inner

_KEYS = KeyFinder(
    "/books/{book_id}/loans/{loan_id}",
    route={"BookRef": 1, "LoanRef": 1},
    fields=[["book_id"], ["id"]],
)


class _LoanFields(ResourceBase):
    """The fields of the resource."""

    inner: models.Loan
    _schema = "models.Loan"

    # GENMHASH:3EC2F8D13BB77297199C4DC46F67F507:96889F91282FB6A3B0B2547114F9003A
    @property
    def id(self) -> int:
        """Chosen by the library."""
        return field_of(self.inner, "id")

    # GENMHASH:8F4A07B17AEFD6EDBB60877065673C85:BE385878E934C0C6B3EF69DE10078E82
    @property
    def book_id(self) -> str:
        """The book that was lent."""
        return self.inner.book_id

    # GENMHASH:2F852D3CF754027609AD0D558F0C6DC4:0F3E654AB0047C9172664BB9A31E3596
    @property
    def card_number(self) -> str:
        """The number on the borrower's library card."""
        return self.inner.card_number

    # GENMHASH:FD0720A20668E312522B20FF7BD955D7:CE6F83ED936C426BCD082364E53D8D69
    @property
    def due_on(self) -> datetime.date:
        """The last day of the loan."""
        return self.inner.due_on

    # GENMHASH:3CEB0EFF0A08D87FC1A68886F498CF4E:165D261E022CDD2DF92E45220754142F
    @property
    def renewed_at(self) -> datetime.datetime | None:
        """When it was last renewed; null if never."""
        return self.inner.renewed_at


class LoanCollection(NodeBase):
    """The `loans` collection."""

    parent: resources.BookRef
    _api: Inner

    # GENMHASH:B66CC8F555574F7DF681ADD4D341FFB9:B51D505B8865A60B5D22504DAFA615A4
    def __call__(self, loan_id: int) -> LoanRef:
        """A reference to one item. Costs no request.

        Args:
            loan_id: The loan's id.
        """
        return LoanRef(self.parent, loan_id)

    # GENMHASH:0080BC7B21B65B060D10108DA7E904F7:3E8DF8369BAFE23D7F80DE6C84B7FDD7
    def get(self, loan_id: int) -> Loan:
        """Fetch a loan.

        Args:
            loan_id: The loan's id.
        """
        return self(loan_id).get()

    # GENMHASH:80657B7EC74EE94EE271ABA88D15FACF:596B44E9F543BB01CF57C31FC1A4FA0D
    def list(
        self, *, page: int | None = None, per_page: int | None = None
    ) -> Pager[Loan]:
        """List a book's loans, newest first.

        Args:
            page: Which page to fetch, counted from 1.
            per_page: The most loans that one page may hold.
        """
        items = self._api.loans.iter_list_loans(
            *self._path, page=page, per_page=per_page
        )
        return items.map(lambda item: Loan._under(self.parent, item))

    # GENMHASH:AEEF80DD69BDE4BA0C977AF2437B53CA:B747BC5F50DF3F4E0C7C7D46F7B0622E
    def define(self) -> builders.LoanNeedsCardNumber[builders.LoanImpl]:
        """Starts a definition. Nothing is sent until `create()`."""
        return builders.LoanImpl(models.NewLoan.blank(), self.parent)

    # GENMHASH:B644E0B805C79D571740BFEB2CCEF496:8C15C2968FDD72E4C298A72BD36DADF9
    def create(self, body: models.NewLoan | Mapping[str, Any]) -> Loan:
        """Lend a copy of a book."""
        answer = self._api.loans.create_loan(*self._path, body=body)
        return Loan._under(self.parent, answer, created=True)


class LoanRef(ReferenceBase):
    """A reference to one item of `loans`."""

    parent: resources.BookRef
    _api: Inner
    _keys = _KEYS

    # GENMHASH:CC82EEEE83BC2B5C84042D837E919EFA:3DFFAEE4E287F78CC37CD34B111CDF58
    def get(self) -> Loan:
        """Fetch a loan."""
        answer = self._api.loans.get_loan(*self._path)
        return Loan._at(self, answer)

    # GENMHASH:5D1A8D86B60D9E47E5C04B540AF9983F:3D69593C28BA91E4F421C1714D869D53
    def delete(self) -> None:
        """End a loan and put the copy back on the shelf."""
        return self._api.loans.delete_loan(*self._path)

    # GENMHASH:7282426212F42824D74512789EE6AA6F:550F5B2F44019290D8319F759A05AA57
    def renew(self, *, body: models.Renewal | Mapping[str, Any]) -> models.Loan:
        """Move a loan's due date forward."""
        return self._api.loans.renew_loan(*self._path, body=body)


class Loan(_LoanFields, LoanRef):
    """A copy of a book in a member's hands."""

    # GENMHASH:E93837BF0606FFA92D2F71FBECC2E90D:19CC3CC8E82542B6D5368F41485751D5
    def refresh(self) -> Self:
        """Reads the resource again, and returns it."""
        fresh = self.get()
        self.inner = fresh.inner
        return self


class AsyncLoanCollection(NodeBase):
    """The `loans` collection."""

    parent: resources.AsyncBookRef
    _api: AsyncInner

    # GENMHASH:B6020308DC7053379AE89FB648CE288C:E7235188992589A6AE6A27AF3B5A7A05
    def __call__(self, loan_id: int) -> AsyncLoanRef:
        """A reference to one item. Costs no request.

        Args:
            loan_id: The loan's id.
        """
        return AsyncLoanRef(self.parent, loan_id)

    # GENMHASH:F392542DFC72CEA89A60D504194682DE:4BE838D68ED6BF83780D19ED4B4B8278
    async def get(self, loan_id: int) -> AsyncLoan:
        """Fetch a loan.

        Args:
            loan_id: The loan's id.
        """
        return await self(loan_id).get()

    # GENMHASH:6EAFF4B23EADD4DEAB3A59896E513578:F1F5A89F6B228FE47A0B5138B9F18071
    def list(
        self, *, page: int | None = None, per_page: int | None = None
    ) -> AsyncPager[AsyncLoan]:
        """List a book's loans, newest first.

        Args:
            page: Which page to fetch, counted from 1.
            per_page: The most loans that one page may hold.
        """
        items = self._api.loans.iter_list_loans(
            *self._path, page=page, per_page=per_page
        )
        return items.map(lambda item: AsyncLoan._under(self.parent, item))

    # GENMHASH:72EACB7E91F95C27F34F14A4801E7D1A:EF37CB3FF5775C3E889B4F240829E6A9
    def define(self) -> builders.LoanNeedsCardNumber[builders.AsyncLoanImpl]:
        """Starts a definition. Nothing is sent until `create()`."""
        return builders.AsyncLoanImpl(models.NewLoan.blank(), self.parent)

    # GENMHASH:453471AAAA950419B800E59E0D72582A:B9DA302A6250812AF987702E2495EB68
    async def create(self, body: models.NewLoan | Mapping[str, Any]) -> AsyncLoan:
        """Lend a copy of a book."""
        answer = await self._api.loans.create_loan(*self._path, body=body)
        return AsyncLoan._under(self.parent, answer, created=True)


class AsyncLoanRef(ReferenceBase):
    """A reference to one item of `loans`."""

    parent: resources.AsyncBookRef
    _api: AsyncInner
    _keys = _KEYS

    # GENMHASH:669B6B40C92FD46BB511C8CBF1349972:8F9A88C3E2BD1C3CF27764FB2A5F9FAA
    async def get(self) -> AsyncLoan:
        """Fetch a loan."""
        answer = await self._api.loans.get_loan(*self._path)
        return AsyncLoan._at(self, answer)

    # GENMHASH:AB68AA06CF944949B48167565E306FF2:145A49B3FEFFBA6D4277EF7AAE2D9918
    async def delete(self) -> None:
        """End a loan and put the copy back on the shelf."""
        return await self._api.loans.delete_loan(*self._path)

    # GENMHASH:F096A370B0C65D7F0023D28A178C22A2:2C02083B85DA3083374DAA6BB7FB69A5
    async def renew(self, *, body: models.Renewal | Mapping[str, Any]) -> models.Loan:
        """Move a loan's due date forward."""
        return await self._api.loans.renew_loan(*self._path, body=body)


class AsyncLoan(_LoanFields, AsyncLoanRef):
    """A copy of a book in a member's hands."""

    # GENMHASH:646991C97D582141302ADA68CFA6BF13:3DC90C5A83FAB2DD0F8ACFC68CDC0858
    async def refresh(self) -> Self:
        """Reads the resource again, and returns it."""
        fresh = await self.get()
        self.inner = fresh.inner
        return self
