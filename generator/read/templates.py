"""Reads the folder of templates that `templates` in the configuration names."""

from __future__ import annotations

from typing import NamedTuple


class TemplateFile(NamedTuple):
    name: str
    """Its path as the user would write it, for messages."""
    text: str
