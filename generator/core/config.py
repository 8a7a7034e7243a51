"""The settings of a run: `fluentgen.yaml`, with the command line laid over it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from .diagnostics import Origin
from .words import squashed


@dataclass(frozen=True, slots=True)
class Filter:
    """Shell-style patterns; an operation matches if any one of them does."""

    paths: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    operations: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class TypoSettings:
    enabled: bool = True
    corrections: Mapping[str, str] = field(default_factory=dict)
    protect: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ClientSettings:
    parameters: tuple[str, ...] = ()
    """Wire names of the parameters that are set once, on the client."""
    scopes: tuple[str, ...] = ()
    """What to ask a token credential or a token URL for."""
    name: str = ""
    """A second name for the client's class, such as `Shop`."""
    env: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Security scheme, or its keyword on the client -> its environment variable, or one
    for each half of a pair."""
    environments: Mapping[str, str] = field(default_factory=dict)
    """Name -> server URL, in place of the spec's servers. The first is the default."""

    def env_key(self, scheme: str, keyword: str) -> str | None:
        """The key of `env` for a credential, in whatever letter case it is written."""
        loose = {squashed(key): key for key in self.env}
        exact = scheme if scheme in self.env else None
        return exact or loose.get(squashed(keyword)) or loose.get(squashed(scheme))


class Author(NamedTuple):
    name: str = ""
    email: str = ""


@dataclass(frozen=True, slots=True)
class DistributionSettings:
    """The package's metadata. What is None comes from the spec."""

    name: str = ""
    description: str = ""
    license: str | None = None
    authors: tuple[Author, ...] | None = None
    urls: Mapping[str, str] | None = None


@dataclass(frozen=True, slots=True)
class WebhookSettings:
    scheme: Literal["standard", "stripe", "github", "hmac"] = "standard"
    header: str = ""
    """The header that holds the signature, if it is not the scheme's usual one."""
    prefix: str = ""
    """What comes before the signature in it."""
    encoding: Literal["", "hex", "base64"] = ""
    env: str = ""
    """The environment variable that holds the secret."""
    events: tuple[str, ...] = ()
    """Schemas that are sent as webhooks, though the spec does not say so."""


@dataclass(frozen=True, slots=True)
class NameSettings:
    """Public names. Each target language gives them its own letter case.

    An operation is written as its operationId or as `METHOD /path`.
    """

    models: Mapping[str, str] = field(default_factory=dict)
    """Schema -> name."""
    fields: Mapping[str, str] = field(default_factory=dict)
    """`Schema.property` -> name, on models, resources and builders."""
    enum_values: Mapping[str, str] = field(default_factory=dict)
    """`Schema.value` -> name."""
    groups: Mapping[str, str] = field(default_factory=dict)
    """Inferred group of the inner layer -> name."""
    operations: Mapping[str, str] = field(default_factory=dict)
    """Operation -> `name` or `group.name`, in the inner layer."""
    calls: Mapping[str, str] = field(default_factory=dict)
    """Operation -> its accessors and method, `pets.toys.buy`, in both layers."""
    methods: Mapping[str, str] = field(default_factory=dict)
    """Operation -> name of its action or plain method, in the fluent layer."""
    parameters: Mapping[str, str] = field(default_factory=dict)
    """`operation.parameter`, or a bare wire name for every operation -> name."""
    client: Mapping[str, str] = field(default_factory=dict)
    """Security scheme, server variable or client-level parameter -> keyword."""
    builders: Mapping[str, str] = field(default_factory=dict)
    """A child builder's schema, or `create OPERATION` or `update OPERATION` -> its name
    without `Impl`."""
    setters: Mapping[str, str] = field(default_factory=dict)
    """`Schema.property` -> the name after `with` and `define`."""


@dataclass(frozen=True, slots=True)
class AliasSettings:
    """Deprecated names for things that were renamed: old -> new."""

    models: Mapping[str, str] = field(default_factory=dict)
    """Old schema name -> schema."""
    fields: Mapping[str, str] = field(default_factory=dict)
    """`Schema.oldProperty` -> property."""
    enum_values: Mapping[str, str] = field(default_factory=dict)
    """`Schema.oldValue` -> value."""
    operations: Mapping[str, str] = field(default_factory=dict)
    """Old `name` or `group.name` in the inner layer -> operation."""
    methods: Mapping[str, str] = field(default_factory=dict)
    """Old name of an action or a plain method -> operation."""
    accessors: Mapping[str, str] = field(default_factory=dict)
    """Old accessor -> the path that it leads to."""


@dataclass(frozen=True, slots=True)
class ResourceSettings:
    name: str = ""
    """The stem of its class names."""
    accessor: str = ""
    """The member of its parent that leads to it, or to its collection."""
    key: tuple[str, ...] = ()
    """For each key value, the dotted path of the field that holds it."""
    schema: str = ""


@dataclass(frozen=True, slots=True)
class PagingSettings:
    style: Literal["none", "single", "link", "cursor", "last_item", "offset", "page"]
    items: str = ""
    """Dotted path of the array; empty for the body itself, or its only array."""
    next: str = ""
    """Dotted path of the next link or cursor; for `last_item`, of a field of it."""
    parameter: str = ""
    """The parameter, or body property, that takes the cursor, offset or page."""
    more: str = ""
    """Dotted path of a flag that is false on the last page."""
    first: int | None = None
    """The first page number or offset."""
    header: str = ""
    """The response header that holds the next link or cursor, in place of `next`."""
    total: str = ""
    """Dotted path of the number of items in the whole list."""
    pages: str = ""
    """Dotted path of the number of pages."""
    stream: str = ""
    """The parameter that, when true, makes the service send one item on each line."""


@dataclass(frozen=True, slots=True)
class JobSettings:
    """A job that reports its own status."""

    field: str
    """Dotted path of the status."""
    done: tuple[str, ...]
    """The statuses of success, as lower-case text."""
    failed: tuple[str, ...] = ()
    poll: str = ""
    """The operation that reads the job."""
    key: str = ""
    """Dotted path of the field that holds the job's key."""


@dataclass(frozen=True, slots=True)
class OperationSettings:
    role: Literal[
        "",
        "list",
        "get",
        "create",
        "update",
        "delete",
        "delete_all",
        "action",
        "method",
    ] = ""
    paging: PagingSettings | None = None
    long_running: bool | None = None
    update: Literal["", "put", "patch", "merge-patch"] = ""
    """What the service does with the body of an update."""
    job: JobSettings | None = None
    """Set where `long_running` describes one."""
    binds: str = ""
    """The item path whose resources its results are, or `none`."""
    multi_segment: tuple[str, ...] = ()
    """Path parameters whose slashes are kept."""


@dataclass(frozen=True, slots=True)
class Config:
    spec: tuple[str, ...] = ()
    """Paths or URLs. Like every path here, usable from the working directory."""
    output: Path | None = None
    package: str = ""
    package_version: str = "0.1.0"
    distribution: DistributionSettings = DistributionSettings()
    omit: tuple[str, ...] = ()
    """Parts of the SDK that are not wanted."""
    language: str = ""
    """Empty means the language of the SDK in `output`, or else Python."""
    overlays: tuple[str, ...] = ()
    remote_refs: bool = False
    allow_folders: tuple[Path, ...] = ()
    """Folders outside the project that references may lead to."""
    templates: Path | None = None
    """The folder of the user's own templates."""
    strict: bool = False
    include: Filter = Filter()
    exclude: Filter = Filter()
    ignore_hints: tuple[str, ...] = ()
    """Shell-style patterns for the hints to neither follow nor report."""
    typos: TypoSettings = TypoSettings()
    client: ClientSettings = ClientSettings()
    webhooks: WebhookSettings | None = None
    secrets: tuple[str, ...] = ()
    """`Schema.property`: fields to hide from `repr` besides those recognised."""
    names: NameSettings = NameSettings()
    aliases: AliasSettings = AliasSettings()
    shortcuts: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """The schema that a builder fills -> name -> dotted path of a nested field."""
    resources: Mapping[str, ResourceSettings] = field(default_factory=dict)
    """By path, as the spec writes it."""
    operations: Mapping[str, OperationSettings] = field(default_factory=dict)
    origin: Origin | None = field(default=None, compare=False, repr=False)
    """The root of the file these came from, if any."""

    def at(self, *keys: str | int) -> Origin | None:
        """Where a setting is written, for a message about it."""
        return self.origin.child(*keys) if self.origin else None
