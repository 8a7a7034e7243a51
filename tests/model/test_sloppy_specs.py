"""Whatever JSON stands wherever, the result is a sound model or a located error."""

import copy
from pathlib import Path

import pytest
from fluentgen.core.diagnostics import InputError
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.model.helpers import document, load, plain, ref, reordered, save

SHARED = Path(__file__).parents[3] / "shared"
NAMES = "ABCD"
OPENAPI = """
    servers: [{url: 'https://{h}', variables: {h: {default: a}}}]
    security: [{k: [s]}]
    paths:
      /a/{id}:
        parameters: [{name: id, in: path, schema: {type: string, pattern: a}, style: label}]
        post:
          operationId: add
          tags: [t]
          parameters: [{name: q, in: query, content: {application/json: {schema: @A}}}]
          requestBody:
            content:
              multipart/form-data: {schema: @B, encoding: {f: {contentType: a/b, explode: true}}}
          responses:
            '200':
              headers: {X: {schema: {enum: [a, b], x-enum-varnames: [c, d]}}}
              content:
                application/json: {schema: {oneOf: [{properties: {t: {const: a}}}, {properties: {u: {}}}]}, examples: {e: {value: 1}}}
                text/event-stream: {itemSchema: {properties: {data: {contentSchema: @A}}}}
          callbacks: {c: {u: {post: {}}}}
    components:
      securitySchemes: {k: {type: oauth2, flows: {clientCredentials: {tokenUrl: u}}}}
    schemas:
      A: {required: [k], properties: {k: {type: string, format: date}}, discriminator: {propertyName: k, mapping: {b: B}}}
      B: {allOf: [@A, {properties: {f: {items: {type: string, format: binary}}}}], additionalProperties: @A}
"""
SWAGGER = """
    host: management.azure.com
    produces: [application/json]
    x-ms-parameterized-host: {hostTemplate: '{h}', parameters: [{name: h, default: a}]}
    securityDefinitions: {k: {type: apiKey, in: header, name: K}}
    paths:
      /a:
        put:
          x-ms-pageable: {nextLinkName: n, operationName: o}
          x-ms-long-running-operation: true
          x-ms-long-running-operation-options: {final-state-schema: '#/definitions/A'}
          parameters: [{name: b, in: body, schema: @A}, {name: api-version, in: query, type: string}]
          responses: {default: {schema: @A, examples: {application/json: 1}}}
        post:
          parameters: [{name: f, in: formData, type: array, items: {type: string}, collectionFormat: ssv}]
    schemas:
      A:
        discriminator: k
        properties:
          k: {enum: [a], x-ms-enum: {name: K, values: [{value: a}]}, x-ms-mutability: [read], x-ms-client-default: a}
"""
JUNK = [None, 1.5, "text", [[None], {}], {"x": [1]}]


def places(value, way=()):
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*way, key)
            yield from places(each, (*way, key))


@pytest.mark.parametrize("junk", JUNK, ids=repr)
@pytest.mark.parametrize(
    ("text", "version"), [(OPENAPI, "3.2.0"), (SWAGGER, "2.0")], ids=["3.2", "2.0"]
)
def test_junk_in_every_place(tmp_path, text, version, junk):
    sound = document(text, version)
    modelled = 0
    for *way, last in places(sound):
        holder = data = copy.deepcopy(sound)
        for key in way:
            holder = holder[key]
        holder[last] = junk
        try:
            load(save(tmp_path / "spec.json", data))
            modelled += 1
        except InputError as error:
            assert all(each.place()[0] for each in error.diagnostics)
    assert modelled > 0.75 * len(list(places(sound)))


def compound(inner):
    several = st.lists(inner, min_size=1, max_size=3)
    keywords = {
        "allOf": several,
        "oneOf": several,
        "anyOf": several,
        "items": inner,
        "additionalProperties": inner,
        "properties": st.dictionaries(st.sampled_from("pq"), inner),
        "required": st.just(["p"]),
        "type": st.sampled_from(["object", "array", "string", ["object", "string"]]),
        "discriminator": st.just({"propertyName": "p", "mapping": {"a": "A"}}),
        "nullable": st.just(True),
    }
    pairs = st.one_of([st.tuples(st.just(key), each) for key, each in keywords.items()])
    return st.lists(pairs, min_size=1, max_size=3).map(dict)


LEAVES = [
    *map(ref, NAMES),
    {},
    {"type": "string"},
    {"type": "null"},
    {"const": 1},
    {"enum": ["a", "b"]},
]
SCHEMAS = compound(st.recursive(st.sampled_from(LEAVES), compound, max_leaves=4))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.fixed_dictionaries(dict.fromkeys(NAMES, SCHEMAS)))
def test_tangled_schemas(tmp_path_factory, schemas):
    path = tmp_path_factory.getbasetemp() / "tangled.json"
    data = document({"schemas": schemas})
    api, _ = load(save(path, data))
    assert set(NAMES) <= set(api.types)
    assert plain(load(save(path, reordered(data)))[0]) == plain(api)


@pytest.mark.skipif(not SHARED.is_dir(), reason="../shared is missing")
def test_batch_ai():
    api, warnings = load(SHARED / "data/batchai/2018-05-01/BatchAI.json")
    assert (len(api.operations), warnings) == (29, set())
    assert [each.name for each in api.client_parameters] == [
        "subscriptionId",
        "api-version",
    ]
    assert api.types["UserAccountSettings"].field("adminUserPassword").secret
