"""Turns an OpenAPI or Swagger spec into a fluent SDK and keeps it in step."""

from .core.diagnostics import Diagnostic, InputError
from .run import ConflictError, check, generate

__all__ = ["ConflictError", "Diagnostic", "InputError", "check", "generate"]
