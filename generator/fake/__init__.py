"""Describes a service for its fake: data that any language's fake can act on."""

from .description import base_path, describe_service
from .likeness import kept_in
from .phrases import resource_name

__all__ = ["base_path", "describe_service", "kept_in", "resource_name"]
