"""What the code that spells a C# SDK works from."""

from __future__ import annotations

from ...surface.build import Surface
from .signatures import Signatures
from .types import Types


class Context:
    def __init__(self, surface: Surface) -> None:
        self.surface, analysis = surface, surface.analysis
        self.api = analysis.api
        self.names = analysis.names
        self.types = Types(analysis.api, analysis.names)
        self.signatures = Signatures(self.types)
