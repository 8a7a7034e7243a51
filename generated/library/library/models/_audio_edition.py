"""Models of `AudioEdition`."""

from __future__ import annotations

import datetime
from typing import Literal

from .._runtime.model import ApiModel, Wire


class AudioEdition(ApiModel):
    """A book read aloud."""

    kind: Literal["audio"] = Wire("kind", default="audio", always=True)

    length: datetime.timedelta
    """How long it plays."""

    narrator: str | None = None
    """Who reads it."""
