"""`EnvironmentVariableImpl` and its stages."""

from __future__ import annotations

from typing import ClassVar, Protocol, Self

from .. import models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class EnvironmentVariableNeedsValue(Protocol[NextT]):
    """`with_value` comes next."""

    # GENMHASH:1796F388DC3EC940D99AD7E54D7A99B7:D41D8CD98F00B204E9800998ECF8427E
    def with_value(self, value: str) -> NextT:
        """Its value."""
        ...


class EnvironmentVariableNeedsName(Protocol[NextT]):
    """`with_name` comes next."""

    # GENMHASH:2361F19B9CB7CBBAD35CDF0FC717D49A:D41D8CD98F00B204E9800998ECF8427E
    def with_name(self, value: str) -> EnvironmentVariableNeedsValue[NextT]:
        """Its name."""
        ...


class EnvironmentVariableImpl(ChildBuilder["models.EnvironmentVariable", ParentT]):
    """Defines a `models.EnvironmentVariable`, which `attach()` hands to its parent."""

    _required: ClassVar = {"with_name": ["name"], "with_value": ["value"]}

    # GENMHASH:1826410DA5AF0B107631F7A8E22B4C5A:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.EnvironmentVariable, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:2AD05D8DEC1A5B023DFC835301F38E25:E5F721D1AD3E9E2CBA8D0378DC97A8E3
    def with_name(self, value: str) -> Self:
        """Its name."""
        return self._set(["name"], value)

    # GENMHASH:5F9CEA3F0F7C5378BFB2A35367D3F895:6433C1728587A3FBE51AB13846FD1E1C
    def with_value(self, value: str) -> Self:
        """Its value."""
        return self._set(["value"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
