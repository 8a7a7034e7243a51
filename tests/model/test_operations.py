import pytest
from fluentgen.core.config import ClientSettings, Filter, OperationSettings
from fluentgen.model.operations import Format, LongRunning, Pageable, PartEncoding
from fluentgen.model.template import parse_template
from fluentgen.model.types import ListOf, Named
from fluentgen.model.types import Primitive as P

from tests.model.helpers import document, load, save


def only(api):
    (operation,) = api.operations.values()
    return operation


def test_templates():
    parsed = parse_template("/files/{name}.{ext}:check/{a/b}/{?x=/y")
    assert [[(type(p).__name__, *p) for p in each] for each in parsed] == [
        [("Literal", "files")],
        [
            ("Variable", "name"),
            ("Literal", "."),
            ("Variable", "ext"),
            ("Literal", ":check"),
        ],
        [("Variable", "a/b")],
        [("Literal", "{")],
    ]
    assert parse_template("/") == ()


@pytest.mark.parametrize(
    ("written", "path", "escape"),
    [
        ("/a/{name}", "/a/{name}", "all"),
        ("a/{name}#Action=Get", "/a/{name}", "all"),
        ("/a/{name}?comp=list", "/a/{name}?comp=list", "all"),
        ("/a/:name", "/a/{name}", "all"),
        ("/a/{NAME}{?x,y}", "/a/{NAME}", "all"),
        *(
            (f"/a/{{{each}}}", "/a/{name}", "slashes")
            for each in ("+name", "name+", "*name", "name=**", "name=b/*")
        ),
    ],
)
def test_spellings_of_a_path(build, written, path, escape):
    get = {"operationId": "get", "parameters": [{"name": "name", "in": "path"}]}
    operation = only(build({"paths": {written: {"get": get}}}))
    assert (operation.path, operation.parameters[0].escape) == (path, escape)
    assert build.warnings == set()


def test_slashes_by_convention_and_by_configuration(build):
    paths = {"/v1/{parent}/topics/{id}": {"get": {"operationId": "get"}}}

    def escapes(host, **settings):
        api = build({"servers": [{"url": host}], "paths": paths}, **settings)
        return [each.escape for each in only(api).parameters]

    assert escapes("https://pubsub.googleapis.com/") == ["slashes", "all"]
    assert escapes("https://example.test") == ["all", "all"]
    settings = {"get": OperationSettings(multi_segment=("id",))}
    assert escapes("https://example.test", operations=settings) == ["all", "slashes"]


def test_identities_and_new_methods(build):
    api = build(
        """
        paths:
          /a/{x}: {get: {operationId: one}, query: {}, additionalOperations: {COPY: {}}}
          /a/{y}: {get: {operationId: one}}
    """,
        "3.2.0",
    )
    assert list(api.operations) == [
        "COPY /a/{}",
        "GET /a/{x}",
        "QUERY /a/{}",
        "GET /a/{y}",
    ]
    assert build.warnings == {
        "missing-operation-id",
        "duplicate-operation-id",
        "undeclared-path-parameter",
    }


def test_parameters_are_overridden_ordered_and_weeded(build):
    api = build("""
        paths:
          /a?q={q}&v=2:
            parameters: [{name: z, in: query}, {name: gone, in: path}]
            get:
              operationId: get
              parameters:
                - {name: z, in: query, required: true, style: pipeDelimited}
                - {name: v, in: query}
                - {name: X-A, in: header}
                - {name: x-a, in: header, required: 'true', schema: {const: k}}
                - {name: Accept, in: header}
                - {name: Authorization, in: header}
    """)
    assert only(api).path == "/a"
    assert [
        (p.id, p.required, p.style, p.explode, p.client_default)
        for p in only(api).parameters
    ] == [
        ("header.Authorization", False, "simple", False, None),
        ("header.x-a", True, "simple", False, "k"),
        ("query.q", True, "form", True, None),
        ("query.v", False, "form", True, "2"),
        ("query.z", True, "pipeDelimited", False, None),
    ]
    assert build.warnings == {
        "duplicate-parameter",
        "unused-path-parameter",
        "wrong-type",
    }


def test_swagger_forms(build):
    api = build(
        """
        consumes: [application/json]
        paths:
          /a:
            post:
              operationId: add
              parameters:
                - {name: scan, in: formData, type: file, required: true}
                - {name: codes, in: formData, type: array, items: {type: integer}}
                - {name: tab, in: query, type: array, collectionFormat: tsv}
    """,
        "2.0",
    )
    (content,) = only(api).body.contents
    assert (content.media_type, content.format) == (
        "multipart/form-data",
        Format.MULTIPART,
    )
    assert [f.type for f in api.object(content.type).fields] == [
        P.BINARY,
        ListOf(P.INTEGER),
    ]
    assert content.encodings == (PartEncoding("codes", None, "form", False),)
    assert only(api).body.required
    assert only(api).parameters[0].style == "tabDelimited"


def test_a_named_schema_used_as_a_form_has_files(build):
    api = build("""
        paths:
          /a: {get: {responses: {200: {content: {application/json: {schema: @Upload}}}}}}
          /b: {post: {requestBody: {content: {multipart/form-data: {schema: @Upload}}}}}
        schemas:
          File: {type: string, format: binary}
          Upload: {properties: {one: @File, many: {items: @File}}}
          Record: {properties: {one: @File}}
    """)
    assert [f.type for f in api.types["Upload"].fields] == [P.BINARY, ListOf(P.BINARY)]
    assert api.types["Record"].field("one").type == P.STRING


@pytest.mark.parametrize(
    ("offered", "expected", "warned"),
    [
        (
            ["application/xml", "text/plain", "application/json"],
            [("application/json", "json")],
            False,
        ),
        (["application/xml"], [("application/xml", "text")], True),
        (["*/*"], [("application/json", "json")], False),
        (
            [
                "application/json-patch+json",
                "application/json",
                "application/merge-patch+json",
            ],
            [
                ("application/merge-patch+json", "json"),
                ("application/json", "json"),
                ("application/json-patch+json", "json"),
            ],
            False,
        ),
    ],
)
def test_the_media_types_of_an_object(build, offered, expected, warned):
    content = {name: {"schema": {"properties": {"a": {}}}} for name in offered}
    patch = {"operationId": "edit", "requestBody": {"content": content}}
    api = build({"paths": {"/a": {"patch": patch}}})
    contents = only(api).body.contents
    assert [(each.media_type, each.format) for each in contents] == expected
    assert len({each.type for each in contents}) == 1
    assert build.warnings == ({"unmodelled-media-type"} if warned else set())


def test_streams_and_examples(build):
    api = build(
        """
        paths:
          /a:
            get:
              responses:
                200:
                  content:
                    application/jsonl: {itemSchema: @Tick}
                    image/png: {}
                    application/json: {schema: @Tick, examples: {one: {value: {n: 1}}}}
                    text/event-stream:
                      itemSchema: {properties: {data: {type: string, contentSchema: @Tick}}}
        schemas:
          Tick: {properties: {n: {type: integer}}}
    """,
        "3.2.0",
    )
    contents = only(api).responses[0].contents
    tick = Named("Tick")
    assert [(each.format, each.type) for each in contents] == [
        ("json", tick),
        ("binary", P.BINARY),
        ("events", tick),
        ("lines", tick),
    ]
    assert contents[0].examples == ({"n": 1},)


@pytest.mark.parametrize(
    ("statuses", "successes"),
    [
        (["default", "404"], ["default"]),
        (["default", "304", "2xx", "201"], ["201", "2XX"]),
        (["302", "default"], ["302"]),
    ],
)
def test_successes(build, statuses, successes):
    responses = {status: {} for status in statuses}
    operation = only(build({"paths": {"/a": {"get": {"responses": responses}}}}))
    assert [each.status for each in operation.successes] == successes
    assert len(operation.responses) == len(statuses)


SCHEMES = """
        components:
          securitySchemes:
            key: {type: apiKey, in: query, name: key}
            oauth: {type: oauth2, flows: {clientCredentials: {tokenUrl: /token}}}
"""


def test_security(build):
    api = build(SCHEMES + """
        security: [{}, {oauth: [read], key: []}, {ghost: []}]
        paths:
          /a:
            get:
              parameters: [{name: key, in: query, required: true}, {name: Authorization, in: header}]
            put: {security: []}
    """)
    get, put = api.operations.values()
    assert (get.security, put.security) == ((("oauth", "key"), ()), ())
    assert [(each.name, each.required) for each in get.parameters] == [("key", False)]
    assert (api.schemes[1].token_url, api.schemes[1].scopes) == ("/token", ("read",))
    assert "unknown-security-scheme" in build.warnings


def test_schemes_that_nothing_requires_are_alternatives_everywhere(build):
    api = build(SCHEMES + "        paths: {/a: {get: {}}}")
    assert only(api).security == (("key",), ("oauth",))


@pytest.mark.parametrize(
    ("version", "text", "url", "defaults"),
    [
        (
            "2.0",
            "{host: a.test, basePath: /v1/, schemes: [http, https]}",
            "https://a.test/v1",
            [],
        ),
        ("2.0", "{basePath: /v1}", "/v1", []),
        (
            "2.0",
            "x-ms-parameterized-host: {hostTemplate: '{at}', useSchemePrefix: false}",
            "{at}",
            [None],
        ),
        (
            "3.0.3",
            "servers: [{url: 'http://a.test:80'}, {url: 'https://b.test'}, {url: 'https://a.test'}]",
            "https://a.test",
            [],
        ),
        (
            "3.0.3",
            "servers: [{url: '{s}://a', variables: {s: {default: http, enum: [http, https]}}}]",
            "{s}://a",
            ["https"],
        ),
        (
            "3.0.3",
            "servers: [{url: a.example.test/v1}]",
            "https://a.example.test/v1",
            [],
        ),
        (
            "3.0.3",
            "servers: [{url: 'http://a/v{n}', variables: {n: {default: 2}}}]",
            "http://a/v{n}",
            ["2"],
        ),
    ],
)
def test_servers(build, version, text, url, defaults):
    server = build(text, version).server
    assert (server.url, [each.default for each in server.variables]) == (url, defaults)


AZURE = """
    host: management.azure.com
    securityDefinitions: {azure_auth: {type: oauth2, flow: implicit}}
    parameters:
      Version: {name: api-version, in: query, required: true, type: string}
      Name: {name: name, in: path, type: string, x-ms-parameter-location: method}
    paths:
      /subscriptions/{subscriptionId}/PLACE/{name}:
        put:
          operationId: PLACE_Put
          x-ms-long-running-operation: true
          x-ms-long-running-operation-options: {final-state-via: Location}
          x-ms-pageable: {nextLinkName: nextLink, operationName: Next}
          parameters:
            - {name: subscriptionId, in: path, type: string}
            - $ref: '#/parameters/Version'
            - $ref: '#/parameters/Name'
    x-ms-paths:
      /{nextLink}?op=next:
        get:
          operationId: Next
          parameters: [{name: nextLink, in: path, x-ms-skip-url-encoding: true}]
"""


def test_several_azure_roots(tmp_path):
    files = []
    for place, version in ("a", "2020"), ("b", "2021"):
        data = document(AZURE.replace("PLACE", place), "2.0")
        data["info"]["version"] = version
        files.append(save(tmp_path / f"{place}.json", data))
    api, warnings = load(*files)
    first, second, following = api.operations.values()
    assert (api.convention, warnings) == ("azure-management", set())
    assert api.schemes[0].scopes == ("https://management.azure.com/.default",)
    assert [(p.id, p.client_default) for p in api.client_parameters] == [
        ("path.subscriptionId", None),
        ("query.api-version", None),
    ]
    assert [each.parameters[-1].client_default for each in (first, second)] == [
        "2020",
        "2021",
    ]
    assert [each.name for each in first.path_parameters] == ["name"]
    assert first.pageable == Pageable("value", "nextLink", following.id)
    assert first.long_running == LongRunning("location")
    assert following.path == "{nextLink}"


def test_shared_parameters_are_the_clients_only_in_azure_or_by_configuration(build):
    text = """
        components: {parameters: {top: {name: top, in: query}}}
        paths:
          /a: {get: {x-ms-pageable: {}, parameters: [$ref: '#/components/parameters/top']}}
    """
    assert build(text).client_parameters == ()
    api = build(text, client=ClientSettings(parameters=("top",)))
    assert only(api).parameters[0].on_client


SHOP = """
    paths:
      /pets: {get: {operationId: pets, tags: [pet], responses: {200: {content: {application/json: {schema: @Pet}}}}}}
      /pets/{id}: {delete: {operationId: drop, tags: [pet]}}
      /orders:
        post:
          operationId: order
          callbacks:
            paid: {'{$url}': {post: {requestBody: {content: {application/json: {schema: {properties: {a: {}}}}}}}}}
    webhooks:
      born: {post: {requestBody: {content: {application/json: {schema: {properties: {b: {}}}}}}}}
    schemas:
      Pet: {discriminator: {propertyName: kind}}
      Cat: {allOf: [@Pet]}
      Unused: {type: string}
"""


def test_webhooks_and_callbacks_give_types(build):
    api = build(SHOP)
    found = {
        each.name: api.object(each.payloads[0].type).hints[0] for each in api.webhooks
    }
    assert found == {"born": "born request", "order paid": "order paid request"}
    assert "Unused" in api.types


def test_filters_keep_only_what_is_reached(build):
    api = build(
        SHOP,
        include=Filter(tags=("pet",)),
        exclude=Filter(operations=("DELETE *",), paths=("/typo*",)),
    )
    assert list(api.operations) == ["GET /pets"]
    assert list(api.types) == ["Cat", "Pet"]
    assert build.warnings == {"unused-filter"}


def test_a_filter_keeps_the_operation_that_fetches_later_pages(build):
    api = build(AZURE, "2.0", include=Filter(operations=("PLACE_Put",)))
    assert [each.operation_id for each in api.operations.values()] == [
        "PLACE_Put",
        "Next",
    ]
