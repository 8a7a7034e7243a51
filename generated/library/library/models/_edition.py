"""Models of `Edition`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from typing_extensions import TypeAliasType

from .._runtime.unions import Tagged

if TYPE_CHECKING:
    from .. import models

Edition = TypeAliasType(
    "Edition",
    Annotated[
        "models.PrintEdition | models.AudioEdition",
        Tagged("kind", {"audio": "AudioEdition", "print": "PrintEdition"}),
    ],
)
"""The form that a book takes."""
