"""Describes a service for its fake: data that any language's fake can act on."""

from .description import describe_service
from .examples import Examples

__all__ = ["Examples", "describe_service"]
