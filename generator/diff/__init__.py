"""What changes for an SDK's users between two versions of a spec."""

from .changes import Change, Comparison
from .comparing import compare
from .rules import Level

__all__ = ["Change", "Comparison", "Level", "compare"]
