"""A package's name and version, in the forms that npm takes."""

from __future__ import annotations

import re

from ...surface.distribution import Distribution


def npm_name(package: str, distribution: Distribution) -> str:
    """What programs install and import. A scope always comes from `package`."""
    scope, slash, name = package.rpartition("/")
    return scope + slash + (distribution.name.lower() or name)


def npm_version(version: str) -> str:
    """`1.2` is `1.2.0`, `2.0.0rc1` is `2.0.0-rc1`, and `1.2.3.4` is `1.2.3+4`."""
    release, *rest = re.split(r"[-.]?(?=[A-Za-z])", version, maxsplit=1)
    numbers = _identifiers(release)
    text = ".".join([*numbers, "0", "0"][:3])
    text += f"-{'.'.join(_identifiers(rest[0]))}" if rest else ""
    return f"{text}+{'.'.join(numbers[3:])}" if numbers[3:] else text


def _identifiers(text: str) -> list[str]:
    """A semantic version allows no empty one, and no leading zero."""
    parts = filter(None, text.split("."))
    return [str(int(each)) if each.isdecimal() else each for each in parts]


def user_agent(package: str) -> str:
    """The code of the User-Agent header, whose product may have no `@` or `/`."""
    return f"`{package.removeprefix('@').replace('/', '-')}-js/${{VERSION}}`"
