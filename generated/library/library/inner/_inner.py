"""The inner layer."""

from __future__ import annotations

from .. import inner
from .._runtime.client import AsyncOperations, Operations


class Inner(Operations):
    """The inner layer, one request each."""

    # GENMHASH:DFD3A51C9EDBB21471211BCE4FAED6C9:F44F46E1D7A8AC75A9253C5D30C4ACF6
    @property
    def books(self) -> inner.BooksOperations:
        """The `books` operations."""
        return inner.BooksOperations(self._session)

    # GENMHASH:FA02AAA3CDA0428D96DB4FF69761E276:49FBDFF3655290A7E1C6E6E73C24EF2C
    @property
    def events(self) -> inner.EventsOperations:
        """The `events` operations."""
        return inner.EventsOperations(self._session)

    # GENMHASH:2794E94ADE95CB50F9B7783BF61903B1:09B87B43A8CA82228B378C559F9C80B5
    @property
    def loans(self) -> inner.LoansOperations:
        """The `loans` operations."""
        return inner.LoansOperations(self._session)

    # GENMHASH:2BAF52000EF49AFD1CB796D564922D07:2F9686DAD1BF6E24EC286E70A126EDD4
    @property
    def policy(self) -> inner.PolicyOperations:
        """The `policy` operations."""
        return inner.PolicyOperations(self._session)


class AsyncInner(AsyncOperations):
    """The inner layer, one request each."""

    # GENMHASH:66D07A5360DCBCE3FBD4E6786C81A010:8D16C290BED05DD9EB4AA7CAFF404317
    @property
    def books(self) -> inner.AsyncBooksOperations:
        """The `books` operations."""
        return inner.AsyncBooksOperations(self._session)

    # GENMHASH:8BB3B65D3A135FD98B471B9272BDB705:1F35534EF8934BC4F8E47B1C1E4B0A97
    @property
    def events(self) -> inner.AsyncEventsOperations:
        """The `events` operations."""
        return inner.AsyncEventsOperations(self._session)

    # GENMHASH:9CE51C796EC33145D744680C67C9E191:E0BB2C566BC5EE67F1235D45F57F8913
    @property
    def loans(self) -> inner.AsyncLoansOperations:
        """The `loans` operations."""
        return inner.AsyncLoansOperations(self._session)

    # GENMHASH:38F4FCF22954BDD4B2831EFC1C6BA3E5:EBCB8F29CDD9CA3145B604B3EA81B57A
    @property
    def policy(self) -> inner.AsyncPolicyOperations:
        """The `policy` operations."""
        return inner.AsyncPolicyOperations(self._session)
