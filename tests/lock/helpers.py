"""Pieces of specs, and an SDK that is generated again and again in one folder."""

from tests import sdk
from tests.lock.growth import STRING, content, ref
from tests.lock.surface import surface

KEY = {"name": "id", "in": "path", "required": True, "schema": STRING}


def shape(*names, required=(), **typed):
    properties = dict.fromkeys(names, STRING) | typed
    return {"type": "object", "properties": properties, "required": list(required)}


def operation(name, gives=None, takes=None, **more):
    return {
        "operationId": name,
        "responses": {
            "200": {"description": "OK", **(content(gives) if gives else {})}
        },
        **({"requestBody": content(takes)} if takes else {}),
        **more,
    }


def pets(pet=None, name="Pet"):
    """A collection with list and create, whose items have get and put."""
    one = ref(name)
    return {
        "openapi": "3.0.3",
        "info": {"title": "Pets", "version": "1"},
        "paths": {
            "/pets": {
                "get": operation("listPets", {"type": "array", "items": one}),
                "post": operation("createPet", one, one),
            },
            "/pets/{id}": {
                "parameters": [KEY],
                "get": operation("getPet", one),
                "put": operation("updatePet", one, one),
            },
        },
        "components": {"schemas": {name: pet or shape("id", "name", "colour")}},
    }


class Project:
    def __init__(self, folder):
        self.folder = folder

    def generate(self, spec, config=None, **options):
        """Gives what users can write against the SDK."""
        self.result = sdk.generate(self.folder, spec, config, "petshop", **options)
        return surface(self.result)

    def client(self, *answers):
        self.sdk, self.script = sdk.load(self.result), sdk.Script(*answers)
        return self.script.client(self.sdk)
