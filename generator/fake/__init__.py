"""Describes a service for its fake: data that any language's fake can act on."""

from .description import base_path, describe_service
from .examples import Examples, ExampleTooLarge
from .likeness import kept_in

__all__ = ["ExampleTooLarge", "Examples", "base_path", "describe_service", "kept_in"]
