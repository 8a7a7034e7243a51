"""Random specs that grow, from so few words that their names keep clashing."""

import copy
import random

WORDS = ["pets", "pet", "Pets", "owners", "status", "tags", "list", "name", "v1"]
FIELDS = "id name Name tags tag petId pet_id status owners parent url value".split()
SCHEMAS = "Pet pet PetRef Owner PetStatus Tag Status PetTag PetUpdate Pets".split()
VERBS = ["get", "list", "create", "update", "delete", "submit", "iterList"]
STRING = {"type": "string"}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def content(schema):
    return {"content": {"application/json": {"schema": schema}}}


def shuffled(data, rng):
    """The same document, with every object and unordered list in another order."""
    if isinstance(data, list):
        return [shuffled(each, rng) for each in rng.sample(data, len(data))]
    if isinstance(data, dict):
        keys = rng.sample(list(data), len(data))
        return {
            key: data[key] if key == "tags" else shuffled(data[key], rng)
            for key in keys
        }
    return data


class Growth:
    """Each step only adds: nothing is removed, retyped or newly required."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.paths, self.schemas = {}, {}
        self.values = ["a", "a b"]
        self.add_schema()

    @property
    def spec(self):
        return copy.deepcopy(
            {
                "openapi": "3.0.3",
                "info": {"title": "Pets", "version": "1"},
                "paths": self.paths,
                "components": {"schemas": self.schemas},
            }
        )

    @property
    def operations(self):
        return [each for item in self.paths.values() for each in item.values()]

    def grow(self, steps):
        kinds = [self.add_schema, self.add_field, self.add_parameter, self.add_value]
        for _ in range(steps):
            self.rng.choice([*kinds, self.add_field, *[self.add_operation] * 6])()
        return self.spec

    def add_schema(self):
        self.schemas.setdefault(self.rng.choice(SCHEMAS), self._object())

    def add_field(self):
        schema = self.rng.choice(list(self.schemas.values()))
        schema["properties"].setdefault(self.rng.choice(FIELDS), self._type())

    def add_value(self):
        value = self.rng.choice(["A", "a-b", "a_b", "AB", "aB"])
        if value not in self.values:
            self.values.insert(0, value)

    def add_parameter(self):
        if self.operations:
            parameters = self.rng.choice(self.operations)["parameters"]
            new = {
                "name": self.rng.choice([*FIELDS[:7], "body", "cursor", "offset"]),
                "in": self.rng.choice(["query", "header"]),
                "schema": STRING,
            }
            if new not in parameters:
                parameters.insert(0, new)

    def add_operation(self):
        rng, path = self.rng, self._path()
        method = rng.choice(["get", "get", "post", "post", "put", "patch", "delete"])
        keys = [part[1:-1] for part in path.split("/") if part.startswith("{")]
        schema = self._named() if rng.random() < 0.8 else self._object()
        results = [schema, schema, {"type": "array", "items": schema}, None]
        result = rng.choice(results)
        operation = {
            "parameters": [
                {"name": key, "in": "path", "required": True, "schema": STRING}
                for key in keys
            ],
            "responses": {
                "200": {"description": "OK", **(content(result) if result else {})}
            },
        }
        if method in ("post", "put", "patch") and rng.random() < 0.85:
            body = rng.choice([schema, schema, self._named(), self._object()])
            operation["requestBody"] = content(body)
        name = rng.choice(["", "Pets_", "Get_"]) + rng.choice(VERBS)
        name += rng.choice(["", "Pet", "_pet"])
        if rng.random() < 0.6 and all(
            each.get("operationId") != name for each in self.operations
        ):
            operation["operationId"] = name
        if rng.random() < 0.3:
            operation["tags"] = [rng.choice(WORDS)]
        self.paths.setdefault(path, {}).setdefault(method, operation)

    def _path(self):
        """Beside, above or below a path that there is."""
        rng = self.rng
        parts = rng.choice([*self.paths, ""]).split("/")[1:]
        parts = parts[: rng.choice([len(parts), len(parts), len(parts) - 1, 0])][:4]
        for _ in range(rng.choice([0, 1, 1, 2]) or not parts):
            after_word = parts and not parts[-1].startswith("{")
            if parts and rng.random() < (0.65 if after_word else 0.15):
                parts.append(
                    "{" + ["", "id", "name", "petId", "key", "n"][len(parts)] + "}"
                )
            else:
                parts.append(rng.choice(WORDS))
        return "/" + "/".join(parts)

    def _named(self):
        return ref(self.rng.choice(list(self.schemas)))

    def _object(self, depth=0):
        names = self.rng.sample(FIELDS, self.rng.randint(1, 4))
        required = [name for name in names if self.rng.random() < 0.5]
        return {
            "type": "object",
            "properties": {name: self._type(depth + 1) for name in names},
            **({"required": required} if required else {}),
        }

    def _type(self, depth=0):
        kind = self.rng.randrange(12)
        if kind == 0:
            return {"type": "string", "enum": self.values}
        if kind == 1 and self.schemas:
            return self._named()
        if kind == 2 and self.schemas:
            return {"type": "array", "items": self._named()}
        if kind == 3 and depth < 2:
            return self._object(depth)
        if kind == 4:
            return {"type": "object", "additionalProperties": STRING}
        return dict(STRING)
