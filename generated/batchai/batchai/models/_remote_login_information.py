"""Models of `RemoteLoginInformation`."""

from __future__ import annotations

from .._runtime.model import ApiModel, Wire


class RemoteLoginInformation(ApiModel):
    """Where to reach one node over SSH."""

    node_id: str | None = Wire("nodeId", default=None)
    """Which node it is.

    Read-only.
    """

    ip_address: str | None = Wire("ipAddress", default=None)
    """The address to connect to.

    Read-only.
    """

    port: float | None = None
    """The port to connect to.

    Read-only.
    """
