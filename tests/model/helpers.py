"""Builds small specs, and checks what the model's docstrings promise."""

import dataclasses
import json

import yaml
from fluentgen.core.config import Config
from fluentgen.core.diagnostics import Origin, Report
from fluentgen.model.build import build_api
from fluentgen.model.template import Variable, parse_template
from fluentgen.model.types import (
    AliasType,
    EnumType,
    ListOf,
    MapOf,
    Named,
    ObjectType,
    Primitive,
    UnionOf,
)
from fluentgen.read import read_documents


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def document(text, version="3.1.0"):
    """A spec from YAML, in which `@Name` is short for a reference to a schema."""
    data = yaml.safe_load(text.replace("@", "=>")) if isinstance(text, str) else text
    place = "definitions" if version == "2.0" else "components/schemas"

    def expand(value):
        if isinstance(value, dict):
            return {key: expand(each) for key, each in value.items()}
        if isinstance(value, list):
            return [expand(each) for each in value]
        if isinstance(value, str) and value.startswith("=>"):
            return {"$ref": f"#/{place}/{value[2:]}"}
        return value

    data = expand(data)
    if "schemas" in data and version == "2.0":
        data["definitions"] = data.pop("schemas")
    elif "schemas" in data:
        data.setdefault("components", {})["schemas"] = data.pop("schemas")
    heading = {"swagger" if version == "2.0" else "openapi": version}
    return heading | {"info": {"title": "T", "version": "1"}, "paths": {}} | data


def load(*paths, **settings):
    """The checked `Api` of some files, and the codes of its warnings."""
    config = Config(spec=tuple(map(str, paths)), **settings)
    report = Report()
    api = build_api(read_documents(config, report), config, report)
    check(api)
    return api, {each.code for each in report.warnings}


def save(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(data), encoding="utf-8")
    return path


def plain(value):
    """An `Api` as data that can be compared between two readings."""
    if isinstance(value, Origin):
        return value.pointer
    if dataclasses.is_dataclass(value):
        fields = dataclasses.fields(value)
        return type(value), [plain(getattr(value, each.name)) for each in fields]
    if isinstance(value, dict):
        return [(key, plain(each)) for key, each in value.items()]
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    return value


def reordered(data):
    """The same spec with its paths, methods and schemas backwards."""

    def backwards(mapping):
        return dict(reversed(mapping.items())) if isinstance(mapping, dict) else mapping

    data = json.loads(json.dumps(data))
    for holder in data, data.get("components", {}):
        for key in {"paths", "definitions", "schemas", "webhooks"} & holder.keys():
            holder[key] = backwards(holder[key])
    data["paths"] = {
        key: backwards(each) for key, each in data.get("paths", {}).items()
    }
    return data


def check(api):
    assert list(api.types) == sorted(api.types)
    for id_, definition in api.types.items():
        assert definition.id == id_ and definition.hints
        assert bool(definition.owner) or definition.depth == 0
        _check_definition(api, definition)
    for id_, operation in api.operations.items():
        assert operation.id == id_
        _check_operation(api, operation)
    for webhook in api.webhooks:
        for content in webhook.payloads:
            _check_type(api, content.type)


def _check_type(api, type_):
    if isinstance(type_, Named):
        definition = api.types[type_.id]
        if isinstance(definition, AliasType) and not definition.discriminator:
            assert not isinstance(definition.target, Primitive | Named), type_
    elif isinstance(type_, ListOf):
        _check_type(api, type_.item)
    elif isinstance(type_, MapOf):
        _check_type(api, type_.value)
    elif isinstance(type_, UnionOf):
        assert len(set(type_.members)) == len(type_.members) > 1
        assert Primitive.ANY not in type_.members
        assert Primitive.NULL not in type_.members[:-1]
        for member in type_.members:
            assert not isinstance(member, UnionOf)
            _check_type(api, member)


def _check_definition(api, definition):
    if isinstance(definition, EnumType):
        class_ = {Primitive.STRING: str, Primitive.INTEGER: int}[definition.base]
        assert {type(each.value) for each in definition.values} == {class_}
        return
    if definition.discriminator:
        mapping = definition.discriminator.mapping
        assert list(mapping) == sorted(mapping)
        assert all(id_ in api.types for _, id_ in mapping)
    above = _above(api, definition)
    assert definition.id not in above
    if isinstance(definition, AliasType):
        _check_type(api, definition.target)
        return
    names = [field.name for field in definition.fields]
    assert len(set(names)) == len(names)
    _check_type(api, definition.extra)
    for base in definition.bases:
        assert isinstance(api.types[base], ObjectType)
        assert {field.name for field in api.types[base].fields} <= set(names)
    for field in definition.fields:
        _check_type(api, field.type)
        assert field.declared_by in {definition.id, *above}, (definition.id, field)
        assert api.types[field.declared_by].field(field.name).type == field.type


def _above(api, definition):
    """An object's ancestors, or the aliases that an alias is made of."""
    found, pending = set(), [definition]
    while pending:
        each = pending.pop()
        ids = getattr(each, "bases", ())
        if isinstance(each, AliasType):
            members = getattr(each.target, "members", [each.target])
            ids = [member.id for member in members if isinstance(member, Named)]
        pending += [api.types[id_] for id_ in ids if id_ not in found]
        found.update(ids)
    return found


def _check_operation(api, operation):
    pieces = [piece for each in parse_template(operation.path) for piece in each]
    names = [*dict.fromkeys(p.name for p in pieces if isinstance(p, Variable))]
    ids = [each.id for each in operation.parameters]
    assert ids[: len(names)] == [f"path.{name}" for name in names]
    assert ids[len(names) :] == sorted(set(ids[len(names) :]))
    assert operation.path.startswith("/") or operation.parameters[0].escape == "none"
    on_client = {each.id for each in api.client_parameters}
    for parameter in operation.parameters:
        _check_type(api, parameter.type)
        assert not parameter.on_client or parameter.id in on_client
    statuses = [each.status for each in operation.responses]
    assert statuses == sorted(set(statuses))
    assert operation.body is None or operation.body.contents
    for message in filter(None, (operation.body, *operation.responses)):
        for each in (*message.contents, *getattr(message, "headers", ())):
            _check_type(api, each.type)
    schemes = {each.name for each in api.schemes}
    assert all(schemes.issuperset(names) for names in operation.security)
    if operation.pageable and operation.pageable.next_operation:
        assert operation.pageable.next_operation in api.operations
