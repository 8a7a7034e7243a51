"""How a request body is written: which media type a value goes as, and its parts."""

from __future__ import annotations

from ..model.api import Api
from ..model.operations import Body, Content, Format, PartEncoding
from ..model.types import ListOf, Primitive, Type, UnionOf
from .answers import item_of, objects_of

_KINDS = ("bytes", "files", "list", "object", "text")


def other_media_types(api: Api, body: Body) -> dict[str, str]:
    """For each kind of value that the first media type cannot carry, one that can."""
    if len(body.contents) == 1:
        return {}
    fits = {each.media_type: _kinds(api, each) for each in body.contents}
    if any("json-patch" in name for name in fits):
        # Kubernetes gives all its patch formats one schema, but only this takes a list.
        fits = {
            name: {"list"} if "json-patch" in name else kinds - {"list"}
            for name, kinds in fits.items()
        }
    first = body.contents[0].media_type
    best = {
        kind: next((name for name in fits if kind in fits[name]), first)
        for kind in _KINDS
    }
    if best["files"] == first and best["object"] != first:
        best["files"] = best["object"]
    return {kind: name for kind, name in best.items() if name != first}


def _kinds(api: Api, content: Content) -> set[str]:
    if content.format is Format.BINARY:
        return {"bytes"}
    if content.format is Format.LINES:
        return {"list"}
    kinds = _kinds_of_type(api, content.type)
    is_form = content.format is Format.MULTIPART and "object" in kinds
    return kinds | {"files"} if is_form else kinds


def _kinds_of_type(api: Api, type_: Type, depth: int = 0) -> set[str]:
    resolved = api.resolve(type_)
    if isinstance(resolved, UnionOf) and depth < 4:
        members = resolved.members
        return {k for each in members for k in _kinds_of_type(api, each, depth + 1)}
    if resolved is Primitive.ANY:
        return {"list", "object", "text"}
    if resolved in (Primitive.BASE64, Primitive.BASE64_URL):
        return {"bytes", "text"}
    if isinstance(resolved, ListOf):
        return {"list"}
    # Whatever is no list or text counts as an object at run time, a number too.
    return {"text"} if resolved is Primitive.STRING else {"object"}


def form_of(body: Body) -> Content | None:
    """The form whose encodings apply: of several, the one that says the most."""
    forms = [c for c in body.contents if c.format in (Format.FORM, Format.MULTIPART)]
    return max(forms, key=lambda each: len(each.encodings), default=None)


def file_fields(api: Api, content: Content) -> set[str]:
    """The fields of a form that are files."""
    texts = {each.name for each in content.encodings if each.text}
    return {
        field.name
        for holder in objects_of(api, content.type)
        for field in holder.fields
        if api.resolve(item_of(api, field.type) or field.type) is Primitive.BINARY
    } - texts


def parts_of(api: Api, content: Content) -> list[PartEncoding]:
    """The parts that a runtime must know of, in the order in which it needs them."""
    known = {each.name: each for each in content.encodings}
    names = sorted({*known, *file_fields(api, content)})
    if content.media_type.lower().startswith("multipart/related"):
        # The first part is the root, so here the spec's order has a meaning.
        holders = objects_of(api, content.type)
        names = [*(field.name for each in holders for field in each.fields), *names]
    return [known.get(name, PartEncoding(name)) for name in dict.fromkeys(names)]
