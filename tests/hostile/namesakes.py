"""Specs of random shape, whose names are those that generated code uses itself."""

import random

WORDS = """
inner parent get list create define update apply attach delete delete_all refresh stream
begin_create begin_delete close with_options client clients models resources builders
self cls super body key keys value items item answer poller builder collection current
fresh path query headers cookies content_type timeout base_url session api id ids name
type str int bool float bytes dict property properties datetime date builtins httpx2
field_of as_data deprecated Any Self Literal Mapping Sequence Protocol Pager Poller
Builder ChildBuilder Identified NextT ParentT Operation Operations Body Param Inner
AsyncInner Async AsyncPet Client Wire ApiModel Tagged Stream Download ClassVar Ref Impl
pet pets Pet PetRef PetImpl PetCollection PetUpdate petName with_name define_pet None
class from async data meta next_link cursor page offset etag If-Match testing required
TYPE_CHECKING annotations to_dict model_config schema Config object map filter set _
""".split()
SCALARS = [
    *({"type": name} for name in ("string", "integer", "number", "boolean")),
    *({"type": "string", "format": name} for name in ("date", "date-time", "byte")),
]


class Namesakes:
    def __init__(self, seed):
        self._random = random.Random(seed)
        # A few words, so that they meet each other.
        self.words = self._random.sample(WORDS, 14)
        self._names = self._some(6)
        self._defined = []
        schemas = {}
        for name in self._names:
            schemas[name] = self._definition()
            self._defined.append(name)
        self.spec = {
            "openapi": "3.1.0",
            "info": {"title": "Sample", "version": "1"},
            "paths": {},
            "components": {"schemas": schemas},
        }
        for word in self._some(2):
            self._add_collection(f"/{word}", [], 2)

    def _chance(self, share):
        return self._random.random() < share

    def _some(self, most, least=None):
        count = self._random.randint(most if least is None else least, most)
        return self._random.sample(self.words, count)

    def _reference(self, names=None):
        name = self._random.choice(names or self._names)
        return {"$ref": f"#/components/schemas/{name}"}

    def _definition(self):
        if self._defined and self._chance(0.3):
            return {"allOf": [self._reference(self._defined), self._object(1)]}
        if self._defined and self._chance(0.2):
            union = {"oneOf": [self._reference(self._defined), self._object(1)]}
            tag = {"discriminator": {"propertyName": self._some(1)[0]}}
            return union | (tag if self._chance(0.5) else {})
        return self._object(2)

    def _object(self, depth):
        properties = {name: self._value(depth - 1) for name in self._some(5, 1)}
        for each in properties.values():
            for flag in "readOnly", "deprecated", "x-ms-client-flatten", "nullable":
                if self._chance(0.08):
                    each[flag] = True
        # What must hold itself has no value.
        plain = [name for name, each in properties.items() if "type" in each]
        required = [name for name in plain if self._chance(0.4)]
        return {"type": "object", "properties": properties, "required": required}

    def _value(self, depth):
        makers = [
            lambda: dict(self._random.choice(SCALARS)),
            lambda: {"type": "string", "enum": self._some(3, 1)},
            self._reference,
        ]
        if depth > 0:
            makers += [
                lambda: self._object(depth),
                lambda: {"type": "array", "items": self._value(depth - 1)},
                lambda: {"additionalProperties": self._value(depth - 1)},
                lambda: {"anyOf": [self._value(depth - 1), self._value(depth - 1)]},
            ]
        return self._random.choice(makers)()

    def _add_collection(self, path, keys, depth):
        thing, listed = self._reference(), self._some(1)[0]
        many = {"type": "array", "items": thing}
        page = {"properties": {listed: many, "nextLink": {"type": "string"}}}
        self._add("get", path, keys, self._random.choice([many, page, thing]))
        self._add(
            "post", path, keys, thing, self._random.choice([thing, self._value(2)])
        )
        key = self._random.choice([word for word in self.words if word not in keys])
        path, keys = f"{path}/{{{key}}}", [*keys, key]
        self._add("get", path, keys, thing)
        self._add("delete", path, keys)
        for method in "put", "patch":
            self._add(
                method, path, keys, thing, self._random.choice([thing, self._object(2)])
            )
        for word in self._some(2, 0):
            if depth > 1 and self._chance(0.5):
                self._add_collection(f"{path}/{word}", keys, depth - 1)
            else:
                self._add(
                    "post", f"{path}/{word}", keys, self._value(1), self._value(1)
                )

    def _add(self, method, path, keys, gives=None, takes=None):
        if self._chance(0.15):
            return
        parameters = [
            {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
            for name in keys
        ] + [
            {
                "name": name,
                "in": self._random.choice(["query", "header"]),
                "required": self._chance(0.3),
                "schema": self._random.choice(SCALARS),
            }
            for name in self._some(2, 0)
        ]
        content = {"application/json": {"schema": gives}} if gives else {}
        operation = {
            "operationId": self._some(1)[0] if self._chance(0.5) else "",
            "tags": self._some(1, 0),
            "parameters": parameters,
            "responses": {"200": {"description": "Done", "content": content}},
            "deprecated": self._chance(0.1),
            "x-ms-long-running-operation": method != "get" and self._chance(0.2),
        }
        if takes:
            content = {"application/json": {"schema": takes}}
            operation["requestBody"] = {
                "required": self._chance(0.7),
                "content": content,
            }
        self.spec["paths"].setdefault(path, {})[method] = operation
