"""A reference to `policy`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from .. import builders, models
from .._runtime.resource import ReferenceBase, ResourceBase

if TYPE_CHECKING:
    from .._client import AsyncClient, Client
    from ..inner import AsyncInner, Inner


class _PolicyFields(ResourceBase):
    """The fields of the resource."""

    inner: models.Policy
    _schema = "models.Policy"

    # GENMHASH:130A03E3F4C2D151DFDDF92E98840EC1:D096E7392664910031A56496AA9AD566
    @property
    def loan_days(self) -> int:
        """How many days a new loan lasts."""
        return self.inner.loan_days

    # GENMHASH:80EC7574BC6D23C4BC89AA7EC4EEF8CB:06B005D8BA97DDFE253EBDC4DD44DA85
    @property
    def max_renewals(self) -> int | None:
        """How often a loan may be renewed; null for no limit."""
        return self.inner.max_renewals


class PolicyRef(ReferenceBase):
    """A reference to `policy`."""

    parent: Client
    _api: Inner

    # GENMHASH:37BECF8E15A67A1B819603EA903AF230:4FEFFB17EEBA869DE3E86F2FCB7D678F
    def get(self) -> Policy:
        """Fetch the branch's lending rules."""
        answer = self._api.policy.get_policy()
        return Policy._at(self, answer)

    # GENMHASH:DC9B4C87226D96B15A6F0B9969D4C409:1B3BCC77AB603F584B4DA703F1E05841
    def update(self) -> builders.PolicyUpdateImpl:
        """Starts an update. Nothing is sent until `apply()`."""
        return builders.PolicyUpdateImpl(models.Policy.blank(), self)


class Policy(_PolicyFields, PolicyRef):
    """A branch's lending rules."""

    # GENMHASH:E93837BF0606FFA92D2F71FBECC2E90D:19CC3CC8E82542B6D5368F41485751D5
    def refresh(self) -> Self:
        """Reads the resource again, and returns it."""
        fresh = self.get()
        self.inner = fresh.inner
        return self


class AsyncPolicyRef(ReferenceBase):
    """A reference to `policy`."""

    parent: AsyncClient
    _api: AsyncInner

    # GENMHASH:2A27F038DE7F9170803A43DAD5FA77CE:88A9EFF7741BF8A44084246FD296975D
    async def get(self) -> AsyncPolicy:
        """Fetch the branch's lending rules."""
        answer = await self._api.policy.get_policy()
        return AsyncPolicy._at(self, answer)

    # GENMHASH:AF163594AC3CEE1358F0BA2E264D7ACD:D96DE0E3D5984E91D52C58AE95543C2A
    def update(self) -> builders.AsyncPolicyUpdateImpl:
        """Starts an update. Nothing is sent until `apply()`."""
        return builders.AsyncPolicyUpdateImpl(models.Policy.blank(), self)


class AsyncPolicy(_PolicyFields, AsyncPolicyRef):
    """A branch's lending rules."""

    # GENMHASH:646991C97D582141302ADA68CFA6BF13:3DC90C5A83FAB2DD0F8ACFC68CDC0858
    async def refresh(self) -> Self:
        """Reads the resource again, and returns it."""
        fresh = await self.get()
        self.inner = fresh.inner
        return self
