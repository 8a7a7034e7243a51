"""The SDK's debug log, on the logger that is named after its package."""

from __future__ import annotations

import logging

from .request import Outgoing

_logger = logging.getLogger(__name__.removesuffix("._runtime.log"))


def debug(outgoing: Outgoing, event: str) -> None:
    """Log what happened to a request. Its query, headers and body are never shown."""
    if _logger.isEnabledFor(logging.DEBUG):
        label = outgoing.label(outgoing.method, outgoing.url)
        _logger.debug("%s: %s", label, outgoing.secrets.hide(event))
