"""Tiny specs, written as a table of operations."""

import re

TEXT, NUMBER, FLAG = {"type": "string"}, {"type": "integer"}, {"type": "boolean"}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def many(schema):
    return {"type": "array", "items": schema}


def thing(*required, **properties):
    return {"type": "object", "properties": properties, "required": list(required)}


def query(name, schema=TEXT, **more):
    return {"name": name, "in": "query", "schema": schema, **more}


def op(
    gives=None, takes=None, id=None, parameters=(), media="application/json", **more
):
    content = {"content": {"application/json": {"schema": gives}}} if gives else {}
    operation = {
        "responses": {"200" if gives else "204": {"description": "Done", **content}},
        "parameters": list(parameters),
        **more,
    }
    if takes:
        operation["requestBody"] = {
            "required": True,
            "content": {media: {"schema": takes}},
        }
    return {**operation, "operationId": id} if id else operation


def spec(operations, **schemas):
    """`operations` maps `METHOD /path` to an `op`. Path values are text unless declared."""
    paths = {}
    for line, operation in operations.items():
        method, path = line.split()
        declared = {each["name"] for each in operation["parameters"]}
        values = [
            {"name": name, "in": "path", "required": True, "schema": TEXT}
            for name in re.findall(r"\{(\w+)\}", path)
            if name not in declared
        ]
        parameters = [*operation["parameters"], *values]
        paths.setdefault(path, {})[method.lower()] = {
            **operation,
            "parameters": parameters,
        }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Sample", "version": "1"},
        "paths": paths,
        "components": {"schemas": schemas},
    }
