"""Renders the generated files of a C# SDK from `templates/csharp/sdk/`."""

from __future__ import annotations

from collections.abc import Mapping
from hashlib import sha256

from ...name.names import BUILDERS
from ...surface.client import client_name, credential_variables, environment_choice
from ...surface.members import BuilderClass
from ...surface.models import Alias
from ...surface.webhooks import webhooks_of
from ..templating import Templates
from .context import Context
from .descriptors import Descriptors
from .dialect import DEVICE, IN_FLUENT_LAYER
from .formatting import format_source
from .webhooks import receiver_value

Texts = dict[str, str]
"""By path inside the package's folder."""
_Variables = Mapping[str, object]


def client_class(context: Context) -> str:
    """`ShopClient`, if the configuration names the client `Shop`."""
    name = client_name(context.surface.analysis)
    return name and name.removesuffix("Client") + "Client"


class Sdk:
    def __init__(
        self,
        context: Context,
        templates: Templates,
        package: str,
        runtime_types: set[str],
    ) -> None:
        self._context, self._surface = context, context.surface
        self._templates, self._package = templates, package
        self._client_name = client_class(context)
        self._taken = {
            self._client_name,
            *runtime_types,
            *IN_FLUENT_LAYER,
            *context.names.tables[BUILDERS].values(),
            *package.split("."),
            *("ClientOptions", "NavigationExtensions", "Webhooks", "Microsoft"),
        }
        """The names that a builder's file cannot give a model as its short name."""

    def client(self) -> Texts:
        surface, package = self._surface, self._package
        client = {
            "client": surface.client,
            "service": Descriptors(self._context).service_value(package),
            "title": self._context.api.title or package,
            "client_name": self._client_name,
            "request_name": surface.request_name,
        }
        options = {
            "credentials": surface.credentials,
            "variables": credential_variables(surface.analysis, package),
            "values": surface.client_values,
            "environment": environment_choice(surface.analysis),
        }
        texts = self._folder("", "client", {"Client": client})
        texts |= self._folder("", "options", {"ClientOptions": options})
        if webhooks := webhooks_of(surface.analysis, package):
            receiver = receiver_value(self._context, webhooks)
            variables = {"webhooks": webhooks, "receiver": receiver}
            texts |= self._folder("", "webhooks", {"Webhooks": variables})
        if collections := [
            (owner.class_name, accessor)
            for owner in surface.nodes.values()
            for accessor in owner.accessors
            if accessor.item
        ]:
            files = {"NavigationExtensions": {"collections": collections}}
            texts |= self._folder("", "navigation", files)
        return texts

    def inner(self) -> Texts:
        groups = self._surface.groups
        files = {each.class_name or "InnerClient": {"group": each} for each in groups}
        return self._folder("Operations", "operations", files)

    def resources(self) -> Texts:
        files: dict[str, _Variables] = {}
        for each in self._surface.nodes.values():
            if each is not self._surface.client:
                files[each.name] = {"class": each, "resource": None}
                if each.resource:
                    files[each.resource.name] = {
                        "class": each,
                        "resource": each.resource,
                    }
        return self._folder("Resources", "resource", files)

    def builders(self) -> Texts:
        files = {
            each.name: {"builder": each, "model": self._model_of(each)}
            for each in self._surface.builders.values()
        }
        return self._folder("Builders", "impl", files)

    def models(self) -> Texts:
        """C# has no names for lists, maps and scalars, so only a union's alias is a class."""
        files = {
            each.name: {"type": each}
            for each in self._surface.models.values()
            if not isinstance(each, Alias)
            or self._context.types.is_class(each.definition)
        }
        return self._folder("Models", "model", files)

    def _model_of(self, builder: BuilderClass) -> str:
        """Without its namespace, where nothing else has that name."""
        if not builder.schema:
            return "ApiModel"
        name = self._context.names.model(builder.schema)
        return f"Models.{name}" if name in self._taken else name

    def _folder(
        self, folder: str, template: str, files: Mapping[str, _Variables]
    ) -> Texts:
        """Renders `template` with the variables of each class."""
        texts, taken = {}, set[str]()
        for name in sorted(files):
            code = self._templates.render(
                f"sdk/{template}.cs.jinja",
                package=self._package,
                folder=folder,
                **files[name],
            )
            path = f"{folder}/{_file_name(name, taken)}.cs".removeprefix("/")
            texts[path] = format_source(code)
        return texts


def _file_name(name: str, taken: set[str]) -> str:
    """Distinct even where letter case does not count, and good on every system."""
    is_odd = len(name) > 80 or not name.isascii() or DEVICE.fullmatch(name)
    if is_odd or name.lower() in taken:
        short = name.encode("ascii", "ignore").decode()[:70]
        name = f"{short}_{sha256(name.encode()).hexdigest()[:8]}"
    taken.add(name.lower())
    return name
