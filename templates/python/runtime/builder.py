"""What generated builders share. All paths are wire names."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, Protocol, Self, TypeAlias, TypeVar, Unpack

from .changes import Action, Changes, is_within, pointer
from .codec import encode_form
from .edits import (
    MISSING,
    Edit,
    Path,
    apply,
    continued,
    differences,
    shape_at,
    value_at,
)
from .encoding import detached
from .errors import MissingFieldError, UsageError
from .fields import Record
from .options import RequestOptions
from .resource import ResourceBase, copy_with_options
from .type_info import ANY, NULL, ListOf, Object

InnerT = TypeVar("InnerT", bound=Record)
ParentT = TypeVar("ParentT", covariant=True)
NextT = TypeVar("NextT", covariant=True)
ChildT = TypeVar("ChildT", bound="ChildBuilder[Any, Any]")


class _HasId(Protocol):
    @property
    def id(self) -> object: ...


class _Reference(Protocol):
    def _resource_id(self) -> object: ...


Identified: TypeAlias = _HasId | _Reference
"""A model or resource that has an `id`, or a reference to a resource."""


class Builder(Generic[InnerT, ParentT]):
    """Fills in a model, one setter at a time.

    Attributes:
        inner: The model so far.
        parent: What the builder was started from.
    """

    _required: ClassVar[Mapping[str, Sequence[str]]] = {}
    """The setters that must be called, and the path that each one sets."""
    _unsent: ClassVar[Sequence[Sequence[str]]] = ()
    """The paths of defaults, which a patch must not put in place of real values."""
    _partial: ClassVar[bool] = False
    """Whether it changes something that exists, and so need not give all of it."""

    def __init__(self, inner: InnerT, parent: ParentT) -> None:
        self.inner = inner
        self.parent = parent
        self._key: tuple[Any, ...] = ()
        self._start: InnerT = detached(inner, ANY)
        self._edits: list[Edit] = []
        self._intermediates: list[Path] = []
        self._unattached: list[ChildBuilder[Any, Any]] = []
        self._attached: list[tuple[str, Builder[Any, Any]]] = []
        self._actions: list[tuple[str, Action]] = []
        self._continues = False
        """Whether it is for an object inside what an update changes."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.inner!r})"

    def with_options(self, **options: Unpack[RequestOptions]) -> Self:
        """Sets `timeout`, `headers`, `query` or `max_retries` for the closing call."""
        return self._with_options(options)

    def _with_options(self, options: RequestOptions) -> Self:
        parent: Any = self.parent
        if isinstance(parent, Builder):
            parent._with_options(options)
        elif options:
            self.parent = copy_with_options(parent, options)
            if isinstance(self.parent, ResourceBase):
                self.parent._original = parent._original or parent
        return self

    @property
    def _is_partial(self) -> bool:
        return self._partial or self._continues

    def _named(self, *key: Any) -> Self:
        self._key = key
        return self

    def _set(self, path: Sequence[str], value: object) -> Self:
        shape = shape_at(self.inner, path)
        kinds = {type(option) for option in shape.options if option is not NULL}
        if isinstance(value, str) and kinds == {ListOf}:
            raise UsageError(f"{'.'.join(path)} takes a list; put the text in one.")
        value = detached(value, shape)
        # What is given whole is the caller's to get right.
        self._intermediates = [
            made for made in self._intermediates if made[: len(path)] != tuple(path)
        ]
        self._actions.append((pointer(*path), "set"))
        return self._make(Edit("set", tuple(path), value))

    def _put(self, path: Sequence[str], key: str, value: object) -> Self:
        self._actions.append((pointer(*path), "put"))
        return self._set([*path, *detached({key: None}, ANY)], value)

    def _set_id(self, path: Sequence[str], value: object) -> Self:
        """Sets an object whose only writable field is its id."""
        options = shape_at(self.inner, path).options
        classes = tuple(option.cls for option in options if isinstance(option, Object))
        if isinstance(value, (Mapping, *classes)):
            return self._set(path, value)
        field = classes[0].__layout__.by_name.get("id") if classes else None
        return self._set(path, {field.wire if field else "id": _id_of(value, path)})

    def _define(self, path: Sequence[str], child: ChildT) -> ChildT:
        """Opens a child for an object, which continues from what is set there."""
        child._slot = (self, Edit("define", tuple(path), child._start))
        child.inner = continued(value_at(self.inner, path), child.inner)
        child._start = detached(child.inner, ANY)
        child._continues = self._is_partial
        self._unattached.append(child)
        return child

    def _append(self, path: Sequence[str], child: ChildT) -> ChildT:
        """Opens a child for one more item of a list."""
        child._slot = (self, Edit("append", tuple(path)))
        self._unattached.append(child)
        return child

    def _make(self, edit: Edit) -> Self:
        self._intermediates += apply(self.inner, edit)
        self._edits.append(edit)
        return self

    def _direct_edits(self) -> Iterator[Edit]:
        """What was changed on `inner` itself, and not by a setter."""
        expected = detached(self._start, ANY)
        for edit in self._edits:
            apply(expected, edit)
        return differences(expected, self.inner)

    def _body(self) -> InnerT:
        """The whole model, to create something with."""
        self._check()
        body: InnerT = detached(self.inner, ANY)
        return body

    def _changes(self) -> Any:
        """What was set. The session makes the body of an update from it."""
        self._check()
        family = list(self._family(""))
        actions: set[tuple[str, Action]] = {
            (at + a, did) for at, each in family for a, did in each._actions
        }
        direct = {at + pointer(*e.path) for at, b in family for e in b._direct_edits()}
        # What a child does after `attach()` looks like a direct edit to its parent.
        direct = {at for at in direct if not any(is_within(a, at) for a, _ in actions)}
        actions.update((at, "set") for at in direct)
        defaults = [
            at + pointer(*path)
            for at, each in family
            for path in each._unsent
            if each._is_partial
        ]
        data, parent = encode_form(self.inner), self.parent
        if isinstance(parent, ResourceBase):
            resource = parent._original or parent
            held = encode_form(resource.inner)
            return Changes(data, actions, defaults, held, resource._show)
        return Changes(data, actions, defaults)

    def _family(self, at: str) -> Iterator[tuple[str, Builder[Any, Any]]]:
        """This builder and all that were attached below it, each with its place."""
        yield at, self
        for below, child in self._attached:
            yield from child._family(at + below)

    def _check(self) -> None:
        unset = {
            setter: tuple(path)
            for setter, path in self._required.items()
            if not self._continues and value_at(self.inner, path) is MISSING
        }
        missing = [f"{setter}()" for setter in unset]
        if not self._is_partial:
            missing += [
                ".".join(path)
                for path in dict.fromkeys(self._gaps())
                if not any(named[: len(path)] == path for named in unset.values())
            ]
        missing += [f"attach() on {type(c).__name__}" for c in self._unattached]
        if missing:
            raise MissingFieldError(
                f"{type(self).__name__} needs {', '.join(missing)}."
            )

    def _gaps(self) -> Iterator[Path]:
        """The required fields that are unset in objects which setters made."""
        for path in self._intermediates:
            model = value_at(self.inner, path)
            if isinstance(model, Record):
                for wire, field in model.__layout__.by_wire.items():
                    if field.required and wire not in model.__wire__:
                        yield (*path, wire)


class ChildBuilder(Builder[InnerT, ParentT]):
    """Fills in an object that joins its parent's model at `attach()`."""

    _slot: tuple[Builder[Any, Any], Edit] | None = None

    def _attach(self) -> ParentT:
        self._check()
        if self._slot is not None:
            (owner, edit), self._slot = self._slot, None
            at = pointer(*edit.path)
            if edit.action == "append":
                owner._make(edit._replace(value=detached(self.inner, ANY)))
                items = value_at(owner.inner, edit.path)
                self.inner = items[-1]
                owner._actions.append((at, "append"))
                owner._attached.append((at + pointer(len(items) - 1), self))
            else:
                owner._make(edit._replace(edits=[*self._edits, *self._direct_edits()]))
                self.inner = value_at(owner.inner, edit.path)
                owner._actions.append((at, "define"))
                owner._attached.append((at, self))
            owner._unattached.remove(self)
        return self.parent


def _id_of(value: object, path: Sequence[str]) -> object:
    found = value if type(value) is int or isinstance(value, str) else None
    if found is None:
        found = getattr(value, "id", None)
    if found is None and callable(resolve := getattr(value, "_resource_id", None)):
        found = resolve()
    if found is None or found == "":
        raise UsageError(
            f"{'.'.join(path)} needs an id, and the {type(value).__name__} given has "
            "none. Pass the id itself, or a resource that the service returned."
        )
    return found
