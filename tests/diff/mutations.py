"""Random edits to a spec, harmless and not, made with no knowledge of `diff`."""

import copy
import json

from tests.diff.helpers import answer, content, ref, rename_key, rename_schema

# Some of these mean something to inference, or clash with the SDK's own names.
WORDS = (
    "id name url next page cursor offset total data items value feed list parent pet_id "
    "petId kind_ colour size status create inner owner lines line label tags"
).split()
SCALARS = [
    {"type": "string"},
    {"type": "string"},
    {"type": "integer"},
    {"type": "number"},
    {"type": "boolean"},
    {"type": "string", "format": "date"},
    {"type": "string", "enum": ["a"]},
    {"type": "string", "enum": ["a", "b"]},
    {"type": "array", "items": {"type": "string"}},
    {},
]
METHODS = ("get", "put", "post", "patch", "delete")
MUTATIONS = []


def mutation(function):
    MUTATIONS.append(function)
    return function


def mutated(spec, rng):
    """A changed copy, and the name of the edit."""
    while True:
        changed, edit = copy.deepcopy(spec), rng.choice(MUTATIONS)
        try:
            edit(changed, rng)
        except IndexError:  # The spec has nothing of the kind that it edits.
            continue
        if json.dumps(changed) != json.dumps(spec):
            return changed, edit.__name__


def nodes(data):
    if isinstance(data, dict):
        yield data
    if isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from nodes(each)


def schemas(spec):
    return spec["components"]["schemas"]


def an_object(spec, rng):
    return rng.choice(
        [n for n in nodes(spec) if n.get("type") == "object" and n.get("properties")]
    )


def a_field(spec, rng):
    holder = an_object(spec, rng)
    return holder, rng.choice(list(holder["properties"]))


def a_value(spec, rng):
    """The schema of a field, a parameter, a body or an item."""
    found = []
    for node in nodes(spec):
        if node.get("type") == "object":
            found += node.get("properties", {}).values()
        if node.get("in") != "path" and "schema" in node:
            found.append(node["schema"])
        if node.get("type") == "array":
            found.append(node["items"])
    return rng.choice(found)


def an_operation(spec, rng):
    return rng.choice(
        [item[m] for item in spec["paths"].values() for m in METHODS if m in item]
    )


def a_parameter(spec, rng):
    return rng.choice([n for n in nodes(spec) if n.get("in") in ("query", "header")])


def a_schema(spec, rng):
    if rng.random() < 0.25:
        return ref(rng.choice(list(schemas(spec))))
    return copy.deepcopy(rng.choice(SCALARS))


def become(node, other):
    other = copy.deepcopy(other)
    node.clear()
    node.update(other)


def toggle(node, key, value=True):
    if node.pop(key, None) is None:
        node[key] = value


@mutation
def add_field(spec, rng):
    holder, name = an_object(spec, rng), rng.choice(WORDS)
    if name not in holder["properties"]:
        holder["properties"][name] = a_schema(spec, rng)
        if rng.random() < 0.3:
            holder.setdefault("required", []).append(name)


@mutation
def remove_field(spec, rng):
    holder, name = a_field(spec, rng)
    del holder["properties"][name]
    holder["required"] = [each for each in holder.get("required", ()) if each != name]


@mutation
def rename_field(spec, rng):
    holder, name = a_field(spec, rng)
    new = rng.choice([name + "s", name.title()])
    rename_key(holder["properties"], name, new)
    holder["required"] = [new if n == name else n for n in holder.get("required", ())]


@mutation
def toggle_required(spec, rng):
    holder, name = a_field(spec, rng)
    holder["required"] = sorted({*holder.get("required", ())} ^ {name})


@mutation
def flag_field(spec, rng):
    holder, name = a_field(spec, rng)
    flags = ["readOnly", "writeOnly", "nullable", "deprecated", "x-ms-client-flatten"]
    toggle(holder["properties"][name], rng.choice(flags))


@mutation
def name_field(spec, rng):
    holder, name = a_field(spec, rng)
    holder["properties"][name]["x-ms-client-name"] = rng.choice(WORDS)


@mutation
def shuffle_fields(spec, rng):
    holder = an_object(spec, rng)
    items = list(holder["properties"].items())
    holder["properties"] = dict(rng.sample(items, len(items)))


@mutation
def change_type(spec, rng):
    become(a_value(spec, rng), a_schema(spec, rng))


@mutation
def add_variant(spec, rng):
    value = a_value(spec, rng)
    become(value, {"oneOf": [value, a_schema(spec, rng)]})


@mutation
def nudge_type(spec, rng):
    value = a_value(spec, rng)
    if value.get("type") in ("integer", "number"):
        value["type"] = "number" if value["type"] == "integer" else "integer"
    elif value.get("type") == "string":
        key, other = rng.choice(
            [("format", "date"), ("enum", ["a", "b"]), ("enum", ["a"])]
        )
        toggle(value, key, other)
    elif "oneOf" in value:
        become(value, rng.choice(value["oneOf"]))


@mutation
def constrain(spec, rng):
    key, limit = rng.choice([("maxLength", 30), ("maximum", 200), ("nullable", True)])
    toggle(a_value(spec, rng), key, limit)


@mutation
def change_enum(spec, rng):
    values = rng.choice([node["enum"] for node in nodes(spec) if "enum" in node])
    if rng.random() < 0.3 and len(values) > 1:
        values.pop(rng.randrange(len(values)))
    elif (value := rng.choice([*WORDS, values[0].upper()])) not in values:
        values.insert(rng.randrange(len(values) + 1), value)


@mutation
def rename_a_schema(spec, rng):
    name = rng.choice(list(schemas(spec)))
    rename_schema(spec, name, f"{name}V{rng.randrange(99)}")


@mutation
def extract_schema(spec, rng):
    value, name = a_value(spec, rng), f"Part{rng.randrange(999)}"
    schemas(spec)[name] = copy.deepcopy(value)
    become(value, ref(name))


@mutation
def inline_or_copy_schema(spec, rng):
    node = rng.choice([each for each in nodes(spec) if "$ref" in each])
    name = node["$ref"].rpartition("/")[2]
    if rng.random() < 0.5:
        become(node, schemas(spec)[name])
    else:
        schemas(spec)[f"{name}Copy"] = copy.deepcopy(schemas(spec)[name])
        become(node, ref(f"{name}Copy"))


@mutation
def add_subtype(spec, rng):
    base = rng.choice(
        [name for name, each in schemas(spec).items() if "properties" in each]
    )
    own = {"type": "object", "properties": {rng.choice(WORDS): a_schema(spec, rng)}}
    schemas(spec)[f"Sub{rng.randrange(999)}"] = {"allOf": [ref(base), own]}


@mutation
def add_parameter(spec, rng):
    parameters, name = an_operation(spec, rng).setdefault("parameters", []), rng.choice(
        WORDS
    )
    if all(each["name"] != name for each in parameters):
        place, schema = rng.choice(["query", "header"]), copy.deepcopy(
            rng.choice(SCALARS)
        )
        required = rng.random() < 0.2
        parameters.append(
            {"name": name, "in": place, "required": required, "schema": schema}
        )


@mutation
def remove_parameter(spec, rng):
    parameters = an_operation(spec, rng).get("parameters", [])
    parameters.remove(rng.choice(parameters))


@mutation
def change_parameter(spec, rng):
    parameter = a_parameter(spec, rng)
    changes = [
        ("required", True),
        ("explode", False),
        ("name", parameter["name"].upper()),
    ]
    key, value = rng.choice(
        [*changes, ("required", False), ("x-ms-client-name", "other")]
    )
    parameter[key] = value


@mutation
def rename_path_value(spec, rng):
    name = rng.choice(
        [each["name"] for each in nodes(spec) if each.get("in") == "path"]
    )
    new = rng.choice(["id", "key", "slug"])
    for path in list(spec["paths"]):
        rename_key(spec["paths"], path, path.replace(f"{{{name}}}", f"{{{new}}}"))
    for node in nodes(spec):
        if node.get("in") == "path" and node["name"] == name:
            node["name"] = new


@mutation
def add_operation(spec, rng):
    path = rng.choice(list(spec["paths"]))
    item = spec["paths"][path]
    if rng.random() < 0.6:
        shared = {"parameters": copy.deepcopy(item.get("parameters", []))}
        item = spec["paths"].setdefault(f"{path}/{rng.choice(WORDS)}", shared)
    method, body = rng.choice(METHODS), ref(rng.choice(list(schemas(spec))))
    operation = {"responses": {"200": answer(copy.deepcopy(body))}}
    if method in ("put", "post", "patch"):
        operation["requestBody"] = content(body)
    if rng.random() < 0.5:
        operation["operationId"] = rng.choice(
            ["getPet", "get_pet", "ping", "Pets_Count"]
        )
    item.setdefault(method, operation)


@mutation
def remove_operation(spec, rng):
    rng.choice(list(spec["paths"].values())).pop(rng.choice(METHODS), None)


@mutation
def relabel_operation(spec, rng):
    operation = an_operation(spec, rng)
    changes = [
        (
            "operationId",
            f"{rng.choice(['do', 'get', 'delete'])}Thing{rng.randrange(99)}",
        ),
        ("operationId", an_operation(spec, rng).get("operationId", "ping")),
        ("tags", [rng.choice(WORDS)]),
        ("summary", f"Does {rng.choice(WORDS)}."),
        ("deprecated", True),
        ("x-ms-long-running-operation", True),
        ("security", rng.choice([[], [{"token": []}, {}]])),
    ]
    toggle(operation, *rng.choice(changes))


@mutation
def change_body(spec, rng):
    operation = an_operation(spec, rng)
    if body := operation.get("requestBody"):
        if rng.random() < 0.5:
            toggle(body, "required")
        else:
            other = rng.choice(["application/merge-patch+json", "multipart/form-data"])
            body["content"][other] = copy.deepcopy(body["content"]["application/json"])
    else:
        operation["requestBody"] = content(a_schema(spec, rng))


@mutation
def change_responses(spec, rng):
    responses = an_operation(spec, rng)["responses"]
    status = rng.choice(["200", "201", "202", "204", "404", "default"])
    if status in responses and len(responses) > 1:
        del responses[status]
    else:
        options = [
            {"description": "Done."},
            answer(a_schema(spec, rng)),
            *responses.values(),
        ]
        responses[status] = copy.deepcopy(rng.choice(options))


@mutation
def change_service(spec, rng):
    server = spec["servers"][0]
    match rng.randrange(4):
        case 0:
            server["url"] += rng.choice(["/", "/next"])
        case 1:
            server["variables"]["region"]["default"] = "us"
        case 2:
            key = {"type": "apiKey", "in": "header", "name": "X-Key"}
            spec["components"]["securitySchemes"]["key"] = key
            spec["security"] = [{"key": []}, {"token": []}]
        case 3:
            spec["info"]["version"] += ".1"
