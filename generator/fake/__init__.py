"""Describes a service for its fake: data that any language's fake can act on."""

from .description import base_path, describe_service
from .examples import Examples, ExampleTooLarge
from .likeness import kept_in
from .phrases import resource_name
from .values import ExampleValues

__all__ = [
    "ExampleTooLarge",
    "ExampleValues",
    "Examples",
    "base_path",
    "describe_service",
    "kept_in",
    "resource_name",
]
