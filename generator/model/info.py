"""Who publishes an API, and on what terms."""

from __future__ import annotations

from typing import NamedTuple

from .nodes import Node


class Info(NamedTuple):
    """As the spec writes it. What is missing, or is not text, is empty."""

    license: str = ""
    """Its SPDX identifier if the spec gives one, or else its name."""
    license_url: str = ""
    contact_name: str = ""
    contact_email: str = ""
    contact_url: str = ""
    terms_url: str = ""
    docs_url: str = ""


def info_of(root: Node) -> Info:
    def text(*keys: str) -> str:
        value: object = root.data
        for key in keys:
            value = value.get(key) if isinstance(value, dict) else None
        return value.strip() if isinstance(value, str) else ""

    return Info(
        text("info", "license", "identifier") or text("info", "license", "name"),
        text("info", "license", "url"),
        text("info", "contact", "name"),
        text("info", "contact", "email"),
        text("info", "contact", "url"),
        text("info", "termsOfService"),
        text("externalDocs", "url"),
    )
