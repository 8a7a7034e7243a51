"""`PolicyUpdateImpl` and its stages."""

from __future__ import annotations

from typing import Self

from .. import models, resources
from .._runtime.builder import Builder, ParentT


class _PolicyUpdateImplSetters(Builder["models.Policy", ParentT]):
    """The setters, shared by the sync and async builders."""

    # GENMHASH:B24DE16017997EA73621F17BB67AD205:698C5D8D2E19C41521CCE174C9712C3E
    def with_loan_days(self, value: int) -> Self:
        """How many days a new loan lasts."""
        return self._set(["loan_days"], value)

    # GENMHASH:827E8823701D53DA5C23D16272DD693C:88294FEF9EA4B68DD610F1661CFB09DF
    def with_max_renewals(self, value: int | None) -> Self:
        """How often a loan may be renewed; null for no limit."""
        return self._set(["max_renewals"], value)


class PolicyUpdateImpl(_PolicyUpdateImplSetters["resources.PolicyRef"]):
    """Collects changes. `apply()` reads the resource and writes it back changed."""

    # GENMHASH:4D00169670DF605D2FD94BAE0D03908F:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.Policy, parent: resources.PolicyRef) -> None:
        super().__init__(inner, parent)

    # GENMHASH:772AC17B7C962C10E7A89251BAD92583:3EA7FCD793745C6DAE77BB7D515F271A
    def apply(self) -> resources.Policy:
        """Replace the branch's lending rules."""
        current = self.parent._api.policy.get_policy()
        answer = self.parent._api.policy.replace_policy(body=self._applied_to(current))
        return resources.Policy._updated(self.parent, answer)


class AsyncPolicyUpdateImpl(_PolicyUpdateImplSetters["resources.AsyncPolicyRef"]):
    """Collects changes. `apply()` reads the resource and writes it back changed."""

    # GENMHASH:1E53F9F51F9040C220DC804505EA7222:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.Policy, parent: resources.AsyncPolicyRef) -> None:
        super().__init__(inner, parent)

    # GENMHASH:3705900E78DB49B03AD24EAE803E7636:6665578A6D7C0763FAE8FB8032B9029E
    async def apply(self) -> resources.AsyncPolicy:
        """Replace the branch's lending rules."""
        current = await self.parent._api.policy.get_policy()
        answer = await self.parent._api.policy.replace_policy(
            body=self._applied_to(current)
        )
        return resources.AsyncPolicy._updated(self.parent, answer)
