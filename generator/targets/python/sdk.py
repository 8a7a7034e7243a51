"""Renders the generated packages of a Python SDK from `templates/python/sdk/`."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping

from ...surface.members import Member
from ...surface.models import DataType, ModelClass
from ...surface.resources import NodeClass
from ...surface.webhooks import webhooks_of
from ..templating import Templates
from .context import Context
from .custom import format_custom_module
from .descriptors import service_value
from .file_names import module_names
from .filters import builder_model
from .formatting import Module, format_module
from .models import Models
from .signatures import flavors
from .webhooks import event_annotation, receiver_value

Texts = dict[str, str]
"""By path inside the SDK's package."""
_CODE_LINES = re.compile(r"^[ \t]*+[^#\n].*", re.MULTILINE).findall
_MOST_NESTED_IMPORTS = 25
"""A model's module imports its base's, and Python runs out of stack at about 140."""


class Sdk:
    def __init__(
        self, context: Context, models: Models, templates: Templates, package: str
    ) -> None:
        self._context, self._surface = context, context.surface
        self._models, self._templates = models, templates
        self._name = package
        self.webhooks = webhooks_of(context.surface.analysis, package)

    def client(self) -> Texts:
        package = self._name
        module = self._module(
            "_client.py",
            "client",
            client=self._surface.client,
            flavors=flavors(self._context.types, home=""),
            service=service_value(self._context, package),
            title=self._context.api.title or package,
            package=package,
            request_name=self._surface.request_name,
            offers_webhooks=bool(self.webhooks) and not self._own_webhooks(),
        )
        return {"_client.py": module.text, **self._webhooks()}

    def _webhooks(self) -> Texts:
        if not self.webhooks:
            return {}
        module = self._module(
            "webhooks.py",
            "webhooks",
            webhooks=self.webhooks,
            event_type=event_annotation(self._context, self.webhooks),
            receiver=receiver_value(self._context, self.webhooks),
        )
        return {"webhooks.py": module.text}

    def _own_webhooks(self) -> Member | None:
        """The API's own `client.webhooks`, which manages them."""
        client = self._surface.client
        members = (*client.accessors, *client.methods)
        return next((each for each in members if each.name == "webhooks"), None)

    def _offers_unwrap(self, head: NodeClass) -> bool:
        """Whether it is `client.webhooks`, and so takes `unwrap` beside its own members."""
        own, members = self._own_webhooks(), (*head.accessors, *head.methods)
        is_own = own and own.id == head.node.id and not head.resource
        return bool(self.webhooks and is_own) and all(
            m.name != "unwrap" for m in members
        )

    def inner(self) -> Texts:
        groups = self._surface.groups
        files = module_names(group.class_name for group in groups if group.name)
        both = flavors(self._context.types)
        modules = {
            files.get(group.class_name, "_inner"): {"group": group, "flavors": both}
            for group in groups
        }
        about = "One method for each operation."
        return self._package("inner", about, "operations", modules)

    def resources(self) -> Texts:
        """One module for each collection with its item, each singleton and each group."""
        groups = self._surface.resource_files
        files = module_names(classes[0].stem for classes in groups)
        modules = {
            files[classes[0].stem]: {
                "classes": classes,
                "flavors": flavors(self._context.types, home=classes[0].node.id),
                "offers_unwrap": self._offers_unwrap(classes[0]),
            }
            for classes in groups
        }
        about = "Collections, references and resources."
        return self._package("resources", about, "resource", modules)

    def builders(self) -> Texts:
        builders, both = self._surface.builders.values(), flavors(self._context.types)
        files = module_names(builder.name for builder in builders)
        modules = {
            files[builder.name]: {
                "builder": builder,
                "model": builder_model(self._context, builder),
                "flavors": both,
            }
            for builder in builders
        }
        return self._package("builders", "Builders and their stages.", "impl", modules)

    def models(self) -> Texts:
        """One module for each named schema or operation, with what is written inside it."""
        by_title = self._model_modules()
        files = module_names(by_title)
        modules = {
            files[title]: {
                "title": title,
                "types": group,
                "bases": [(files[name], name) for name in self._imported_bases(group)],
            }
            for title, group in by_title.items()
        }
        types = self._surface.models.values()
        renamed = sorted((old, each.name) for each in types for old in each.old_names)
        return self._package(
            "models", "The API's data.", "model", modules, dict(renamed)
        )

    def _model_modules(self) -> dict[str, list[DataType]]:
        """The surface's files, but a class that is too far down joins its ancestor's."""
        files = self._surface.model_files
        titles = {each.definition.id: t for t, group in files.items() for each in group}
        lineages = {
            title: self._models.lineage(group[0].definition.id)
            for title, group in files.items()
        }
        modules: dict[str, list[DataType]] = defaultdict(list)
        for title in sorted(files, key=lambda title: len(lineages[title])):
            home = lineages[title][:_MOST_NESTED_IMPORTS][-1]
            modules[titles[home]] += files[title]
        return modules

    def _imported_bases(self, group: list[DataType]) -> list[str]:
        bases = {
            self._models.base_class(each)
            for each in group
            if isinstance(each, ModelClass) and self._models.base(each.definition)
        }
        return sorted(bases - {each.name for each in group})

    def _package(
        self,
        folder: str,
        about: str,
        template: str,
        modules: Mapping[str, Mapping[str, object]],
        renamed: Mapping[str, str] = {},
    ) -> Texts:
        """Renders `template` with each module's variables, and the package's `__init__`."""
        texts, exports = {}, {}
        for name, variables in modules.items():
            path = f"{folder}/{name}.py"
            texts[path], public = self._module(path, template, **variables)
            exports.update(dict.fromkeys(public, name))
        path, exports = f"{folder}/__init__.py", dict(sorted(exports.items()))
        init = self._module(
            path, "package", about=about, exports=exports, renamed=renamed
        )
        return {path: init.text, **texts}

    def _module(self, path: str, template: str, /, **variables: object) -> Module:
        name = f"sdk/{template}.py.jinja"
        code = self._templates.render(name, **variables)
        if self._surface.analysis.templates:
            original = self._templates.render_original(name, **variables)
            if _CODE_LINES(code) != _CODE_LINES(original):
                return format_custom_module(path, code, self._templates)
        return format_module(path, code)
