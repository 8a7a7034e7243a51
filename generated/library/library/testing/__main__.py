"""Serves the fake on 127.0.0.1."""

from . import FakeService
from .command import main

if __name__ == "__main__":
    main(FakeService, __package__ or "")
