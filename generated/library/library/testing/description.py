"""What the fake knows of the service: `service.json`, which the generator writes."""

from __future__ import annotations

import difflib
import json
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from .data import Data
from .schemas import Schemas


class Description:
    def __init__(self, data: Data) -> None:
        service = data["service"]
        self.convention: str = service["convention"]
        self.is_azure = self.convention.startswith("azure")
        self.base_path: str = service["basePath"]
        self.page_names: dict[str, str] = service["pageNames"]
        """Patterns for the names of what a page says about its list, by kind."""
        self.client: dict[str, Data] = service["client"]
        self.operations: dict[str, Data] = data["operations"]
        self.kinds: dict[str, Data] = data["resources"]
        self.schemas = Schemas(data["schemas"], ignore_case=self.is_azure)

    def lineage(self, kind: str | None) -> Iterator[str]:
        """A kind of resource, then its parent, and so on."""
        while kind:
            yield kind
            kind = self.kinds[kind].get("parent")

    def operation_name(self, given: str) -> str:
        """The name that requests carry, for any name that an operation goes by."""
        known: dict[str, str] = {}
        for each in self.operations.values():
            for name in each["inner"], f"{each['method']} {each['path']}":
                known.setdefault(name, each["name"])
            known[each["name"]] = each["name"]
        if given not in known:
            close = difflib.get_close_matches(given, known, 1)
            hint = f" Did you mean {close[0]!r}?" if close else ""
            raise ValueError(f"The service has no operation {given!r}.{hint}")
        return known[given]


@cache
def load() -> Description:
    source = files(__package__ or "").joinpath("service.json")
    return Description(json.loads(source.read_bytes()))
