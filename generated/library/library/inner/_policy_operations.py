"""The `policy` operations."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .. import models
from .._runtime.client import AsyncOperations, Operations
from .._runtime.operation import Body, Operation

_GET_POLICY = Operation(
    "GET",
    "/policy",
    responses={200: "models.Policy"},
    errors={"default": {"application/problem+json": "models.Problem"}},
    security=[["api_key"], ["oauth"]],
)

_REPLACE_POLICY = Operation(
    "PUT",
    "/policy",
    body=Body("application/json", type="models.Policy"),
    responses={200: "models.Policy"},
    errors={"default": {"application/problem+json": "models.Problem"}},
    security=[["api_key"], ["oauth"]],
)


class PolicyOperations(Operations):
    """The `policy` operations, one request each."""

    # GENMHASH:A17AC80820CAA3DF8E3974DB759D5702:C7F0F1C7F96FCEFD202CC52B81655378
    def get_policy(self) -> models.Policy:
        """Fetch the branch's lending rules."""
        return self._session.call(_GET_POLICY)

    # GENMHASH:CEAB816171305F719804261EAC35C554:F3A70A7B6E5F425AD9FDC1FA788ADCC4
    def replace_policy(
        self, *, body: models.Policy | Mapping[str, Any]
    ) -> models.Policy:
        """Replace the branch's lending rules."""
        return self._session.call(_REPLACE_POLICY, body=body)


class AsyncPolicyOperations(AsyncOperations):
    """The `policy` operations, one request each."""

    # GENMHASH:05362B92FCD95FE89662CF2CF25F8023:A4ED08EEC70760B5D3DEBDEE24FCFDF3
    async def get_policy(self) -> models.Policy:
        """Fetch the branch's lending rules."""
        return await self._session.call(_GET_POLICY)

    # GENMHASH:92A51B26C803BE519DED053FFC3DC69F:9E4A70C268207F4B34C8E5BF8A2783A7
    async def replace_policy(
        self, *, body: models.Policy | Mapping[str, Any]
    ) -> models.Policy:
        """Replace the branch's lending rules."""
        return await self._session.call(_REPLACE_POLICY, body=body)
