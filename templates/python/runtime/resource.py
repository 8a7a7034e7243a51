"""What generated collections, references and resources share."""

from __future__ import annotations

import copy
import sys
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self, TypeVar, Unpack, cast

from .codec import decode, encode, encode_form
from .edits import MISSING, value_at
from .errors import MissingKeyError, UsageError
from .fields import Record
from .keys import KeyFinder, same_key
from .options import Options, RequestOptions
from .payload import without_files
from .session import last_headers, last_unanswered_body, last_undeclared_body
from .type_info import Object, parse

T = TypeVar("T")


class _Unknown:
    """A key value that a resource's data did not give."""

    def __init__(self, template: str) -> None:
        self.template = template

    def __repr__(self) -> str:
        return "?"


def _known(values: Sequence[Any]) -> tuple[Any, ...]:
    for value in reversed(values):
        if isinstance(value, _Unknown):
            raise MissingKeyError(
                f"The service's answer did not say which {value.template} this is. "
                "Open it by its key, or name the field that holds the key under "
                f"`resources: {value.template}: key` in fluentgen.yaml."
            )
    return tuple(values)


class _NoClient:
    """Takes the client's place in a pickle, which must hold no credentials."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        raise UsageError(
            "This object was unpickled, so it has no client. To make a call, open it "
            "again through a client."
        )

    def __repr__(self) -> str:
        return "<no client>"


class NodeBase:
    """A place in the API.

    Attributes:
        parent: The reference or resource that it is under, or else the client.
    """

    _key: tuple[Any, ...] = ()
    _is_as_given = True
    """Whether the caller's key is all that is known, and so serves for any path."""

    def __init__(self, parent: Any) -> None:
        self.parent = parent
        self._client: Any = parent._client if isinstance(parent, NodeBase) else parent
        self._api: Any = self._client._api

    def with_options(self, **options: Unpack[RequestOptions]) -> Self:
        """A copy whose calls have another `timeout`, `headers`, `query` or `max_retries`.

        Whatever is reached from it has them too. But a resource that a call gives does
        not keep an idempotency key, or a condition such as `If-Match`.
        """
        return copy_with_options(self, options)

    @property
    def _values(self) -> tuple[Any, ...]:
        above = self.parent._values if isinstance(self.parent, NodeBase) else ()
        return (*above, *self._key)

    @property
    def _path(self) -> tuple[Any, ...]:
        """The key values from the client down, for the inner layer."""
        return _known(self._values)

    def _path_with(self, *more: Any) -> tuple[Any, ...]:
        return (*self._path, *more)

    def _path_by(
        self, fields: Mapping[int, Sequence[str]], *more: Any
    ) -> tuple[Any, ...]:
        """The same, where a path takes other keys: the field of each, by position."""
        values = list(self._values)
        node: Any = self
        while isinstance(node, NodeBase):
            for position in range(
                len(node._values) - len(node._key), len(node._values)
            ):
                if position in fields and not node._is_as_given:
                    values[position] = node._other_key(fields[position])
            node = node.parent
        return (*_known(values), *more)

    def _other_key(self, field: Sequence[str]) -> Any:
        value = field_of(getattr(self, "inner", None), *field) if field else None
        if value in (None, ""):
            wanted = f"its `{'.'.join(field)}`" if field else "another key"
            raise MissingKeyError(
                f"This call names the {type(self).__name__} by {wanted}, which the "
                "service's answer did not give. Open a reference by that key."
            )
        return value

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self._values))})"

    def __copy__(self) -> Self:
        made = object.__new__(type(self))
        vars(made).update(vars(self))
        return made

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """A copy with data of its own, and the same parent and client."""
        made = copy.copy(self)
        if "inner" in vars(self):
            vars(made)["inner"] = copy.deepcopy(vars(self)["inner"], memo)
        return made

    def __getstate__(self) -> dict[str, Any]:
        missing = _NoClient()
        parent = self.parent if isinstance(self.parent, NodeBase) else missing
        return {**vars(self), "parent": parent, "_client": missing, "_api": missing}


class ReferenceBase(NodeBase):
    """One resource, known only by its key."""

    _keys: ClassVar[KeyFinder | None] = None

    def __init__(self, parent: Any, *key: Any) -> None:
        super().__init__(parent)
        self._key = key

    @classmethod
    def _located(cls, parent: Any) -> Self:
        """What the last call created, by its `Location` or its undeclared body."""
        body = last_undeclared_body()
        values = cls._key_values(None, body, created=True)
        if isinstance(values[-1], _Unknown):
            values = cls._key_values(None, field_of(body, "data"), created=True)
        reference = cls(
            _for_later_calls(parent), *values[-cast(KeyFinder, cls._keys).own :]
        )
        reference._is_as_given = False
        return reference._with_undeclared_body()

    def _with_undeclared_body(self) -> Self:
        """Keep as `inner` what the last call gave, though the spec promised nothing."""
        if (body := last_undeclared_body()) is not None:
            vars(self)["inner"] = body
        return self

    @classmethod
    def _key_values(cls, client: Any, model: object, created: bool) -> list[Any]:
        """With a `client`, a link must agree with its settings to count."""
        assert cls._keys is not None
        setting = client._session.value if client else lambda keyword: None
        location = last_headers().get("location") if created else None
        values = cls._keys.values(
            lambda path: field_of(model, *path), setting, location
        )
        return [_Unknown(cls._keys.template) if v is None else v for v in values]

    def _resource_id(self) -> object:
        """Its `id`, where that can be told without asking the service."""
        session = self._client._session
        if self._keys is None:
            return None
        if session.options.service.convention == "azure-management":
            return self._keys.path(self._path, session.value)
        return self._path[-1] if self._keys.fields[-1] == ["id"] else None


class ResourceBase:
    """A reference together with its data.

    Attributes:
        inner: The model, as the service last gave it.
    """

    _schema: ClassVar[str]
    inner: Any
    _original: ResourceBase | None = None
    """Set on the copy that an update with options is sent through."""

    def to_dict(self) -> dict[str, Any]:
        """A copy of its data, under the names on the wire."""
        return cast("dict[str, Any]", encode(self.inner, self._schema))

    def _identity(self) -> tuple[object, ...]:
        """Its class and key. A key is a number in the data, and text in a link."""
        return type(self), *map(str, cast(NodeBase, self)._values)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, ResourceBase):
            return NotImplemented
        return self._identity() == other._identity() and bool(self.inner == other.inner)

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        keys = "".join(f"{value!r}, " for value in cast(NodeBase, self)._values)
        return f"{type(self).__name__}({keys}inner={self.inner!r})"

    @classmethod
    def _made(cls, parent: object, key: Any, data: object) -> Self:
        resource = cast(Self, cast(Any, cls)(_for_later_calls(parent), *key))
        resource.inner = cls._model_of(data)
        cast(NodeBase, resource)._is_as_given = False
        return resource

    @classmethod
    def _model_of(cls, data: object) -> Any:
        """Lists and creates often answer with a variant of the resource's schema."""
        options = parse(cls._schema).options
        if any(isinstance(o, Object) and isinstance(data, o.cls) for o in options):
            return data
        return decode(cls._schema, {} if data is None else encode(data))

    def _show(self, data: object) -> None:
        self.inner = self._model_of(data)

    @classmethod
    def _at(cls, reference: ReferenceBase, data: object) -> Self:
        """It keeps the keys that it was opened with."""
        return cls._made(reference.parent, reference._key, _or_what_was_sent(data))

    @classmethod
    def _updated(cls, reference: ReferenceBase, data: object) -> Self:
        if not isinstance(reference, cls):
            return cls._at(reference, data)
        resource = cast(Self, reference._original or reference)
        if data is not None:
            resource._show(data)
        return _for_later_calls(resource)

    @classmethod
    def _under(cls, parent: object, data: object, created: bool = False) -> Self:
        """An item of its own collection, unless its link names another parent."""
        reference = cast(type[ReferenceBase], cls)
        keys = cast(KeyFinder, reference._keys)
        if isinstance(parent, NodeBase) and not created:
            # A list may take in what is inherited, or what belongs to a subgroup.
            linked = keys.linked(
                lambda path: field_of(data, *path), parent._client._session.value
            )
            if linked and not all(map(same_key, linked, parent._values)):
                return cls._found(parent, data)
        values = reference._key_values(None, data, created)
        return cls._made(
            parent, values[-keys.own :], _or_what_was_sent(data) if created else data
        )

    @classmethod
    def _found(cls, node: NodeBase, data: object, created: bool = False) -> Self:
        """An item of a collection elsewhere, whose parents its data must tell too."""
        reference = cast(type[ReferenceBase], cls)
        values = reference._key_values(node._client, data, created)
        classes = sys.modules[cls.__module__.rpartition(".")[0]]
        prefix = "Async" if hasattr(node._client, "aclose") else ""
        parent, used = node._client, 0
        for name, length in list(cast(KeyFinder, reference._keys).route.items())[:-1]:
            made = getattr(classes, prefix + name)(
                parent, *values[used : used + length]
            )
            parent, used = _already_open(node, made), used + length
        return cls._made(parent, values[used:], data)


def _or_what_was_sent(data: object) -> object:
    """After an empty answer, a new resource shows the values that it was made with."""
    sent = last_unanswered_body() if data is None else None
    if isinstance(sent, Record | Mapping):
        return without_files(encode_form(sent))
    return data


def copy_with_options(node: T, options: RequestOptions) -> T:
    """A copy of a client, collection, reference or resource, for `with_options`."""
    return _copy_on(node, _options_of(node).for_calls(options))


def _for_later_calls(node: T) -> T:
    options = _options_of(node)
    return _copy_on(node, options.for_later_calls()) if options.single_use else node


def _options_of(node: Any) -> Options:
    client = node._client if isinstance(node, NodeBase) else node
    return cast(Options, client._session.options)


def _copy_on(node: T, options: Options) -> T:
    """A copy of `node` and all above it, up to a client with these options."""
    if not isinstance(node, NodeBase):
        return cast(T, cast(Any, node)._copy(options))
    made = copy.copy(node)
    NodeBase.__init__(made, _copy_on(node.parent, options))
    return made


def _already_open(node: object, made: NodeBase) -> NodeBase:
    """The caller's own object for `made`, if it came by way of one."""
    # Elsewhere, names that differ in letter case may be two resources.
    azure = made._client._session.options.service.convention == "azure-management"
    same = same_key if azure else lambda one, other: str(one) == str(other)
    while isinstance(node, NodeBase):
        if isinstance(node, type(made)) and all(map(same, node._values, made._values)):
            return node
        node = node.parent
    return made


def field_of(model: object, *path: str, _result: type[T] | None = None) -> T:
    """The value that wire names lead to in a model; None if there is none."""
    value = value_at(model, path)
    return cast(T, None if value is MISSING else value)


def as_data(model: object) -> Mapping[str, Any]:
    """A model as plain data under wire names, with any files left as they are."""
    return cast("Mapping[str, Any]", encode_form(model))
