"""`fluentgen release`: the next version of an SDK, and its changelog."""

from .run import Release, release

__all__ = ["Release", "release"]
