about: Unquoted status codes, versions and numeric keys are text, and flow mappings may hold URLs.
spec: |
  %YAML 1.2
  ---
  swagger: 2.0
  info: {title: 12, version: 1.10}
  paths:
    /things:
      get:
        operationId: getThing
        parameters:
          - {name: y, in: query, type: string, enum: [010, 0x1F, 1.10, null, ~, true]}
          - {name: 2, in: query, type: string}
        responses:
          200: {description: , schema: {$ref: '#/definitions/1'}}
  definitions:
    1:
      required: [200, true]
      properties: {200: {type: string}, true: {type: string}, null: {type: string}, 1.50: {type: string}, 2024-01-02: {type: string}}
calls:
  - operation: get_thing
    args: {y: '010'}
    request: {query: [[y, '010']]}
    response: {status: 200, json: {'200': a, 'true': b, 'null': c, '1.50': d, '2024-01-02': e}}
    result: {'200': a, 'true': b, 'null': c, '1.50': d, '2024-01-02': e}
    holds: not result.additional_properties
---
about: A list of merge keys applies in order, and an anchor may be defined again or hold a whole operation.
spec: |
  openapi: 3.1.0
  info: {title: Sample, version: '1'}
  x-parts:
    - &place {in: header, name: first}
    - &rest {in: query, schema: {type: string}}
  paths:
    /a:
      get: &read
        operationId: getA
        parameters: [{<<: [*place, *rest]}, &place {name: second, in: query, schema: {type: string}}]
        responses: {204: {description: Done}}
    /b:
      get: {<<: *read, operationId: getB, parameters: [*place]}
calls:
  - {operation: get_a, args: {first: a, second: b}, request: {query: [[second, b]], headers: {first: a}}}
  - {operation: get_b, args: {second: b}, request: {path: /b, query: [[second, b]]}}
---
about: JSON with tabs, escaped slashes and surrogate pairs is read whatever the file is called.
spec: "\uFEFF{\n\t\"openapi\": \"3.0.0\",\n\t\"info\": {\"title\": \"\\ud83d\\ude00\", \"version\": \"1\"},\n\t\"paths\": {\"\\/things\": {\"get\": {\"operationId\": \"getThing\", \"summary\": \"\\ud83d \\u0000\", \"responses\": {}}}}}"
calls:
  - {operation: get_thing, request: {path: /things}, response: {status: 200, json: {a: 1}}, result: {a: 1}}
---
about: References lead into paths, lists, properties and other schemas' items, with escapes.
paths:
  /things/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: integer}}]
    get:
      operationId: getThing
      responses:
        '200': {description: OK, content: {application/json: {schema: {type: object, properties: {rows: {type: array, items: {allOf: [{properties: {rowId: {type: string}}}]}}}}}}}
  /copies/{id}:
    get:
      operationId: getCopy
      parameters: [{$ref: '#/paths/~1things~1%7Bid%7D/parameters/0'}]
      responses:
        '200': {$ref: '#/paths/~1things~1{id}/get/responses/200'}
        '201': {description: OK, content: {application/json: {schema: {$ref: '#/paths/~1things~1{id}/get/responses/200/content/application~1json/schema/properties/rows/items/allOf/0'}}}}
calls:
  - {operation: get_copy, args: {id: 3}, request: {path: /copies/3}, response: {status: 200, json: {rows: [{rowId: a}]}}, holds: "result.rows[0].row_id == 'a'"}
  - {operation: get_copy, args: {id: 3}, response: {status: 201, json: {rowId: a}}, holds: "result.row_id == 'a'"}
---
about: Files in other folders may be whole schemas, share a name, refer to themselves and be a mapping's targets.
schemas:
  Item: {type: object, properties: {ownKey: {type: string}}}
  Thing:
    type: object
    properties:
      own: {$ref: '#/components/schemas/Item'}
      first: {$ref: 'a b/item.yaml'}
      second: {$ref: './c/../c/all.json#/components/schemas/Item'}
      pet: {$ref: 'c/pet.yaml'}
files:
  a b/item.yaml: "{type: object, properties: {firstKey: {type: string}, again: {$ref: '#'}, far: {$ref: '../c/all.json#/components/schemas/Item'}}}"
  c/all.json: '{"components": {"schemas": {"Item": {"properties": {"secondKey": {"type": "string"}, "back": {"$ref": "../a%20b/item.yaml"}}}}}}'
  c/pet.yaml: "{oneOf: [{$ref: cat.yaml}, {$ref: dog.yaml}], discriminator: {propertyName: kind, mapping: {c: cat.yaml, d: ./dog.yaml}}}"
  c/cat.yaml: "{type: object, properties: {kind: {type: string}}}"
  c/dog.yaml: "{type: object, properties: {kind: {type: string}}}"
calls:
  - echo: {own: {ownKey: a}, first: {again: {far: {secondKey: b}}}, second: {back: {firstKey: c}}, pet: {kind: d}}
    holds: (result.own.own_key, result.first.again.far.second_key, result.second.back.first_key, type(result.pet).__name__) == ('a', 'b', 'c', 'Dog')
---
about: The paths, the components and a security scheme may each be a reference to another file.
paths: {$ref: paths.yaml}
components: {securitySchemes: {key: {$ref: 'parts.yaml#/key'}}, schemas: {$ref: schemas.yaml}}
security: [{key: []}]
files:
  paths.yaml: "/things: {get: {$ref: 'parts.yaml#/get'}}"
  schemas.yaml: "{Thing: {type: object, properties: {$ref: 'parts.yaml#/fields'}}}"
  parts.yaml: |
    fields: {aKey: {type: string}}
    key: {type: apiKey, in: header, name: X-Key}
    get: {operationId: getThing, responses: {200: {description: OK, content: {application/json: {schema: {$ref: 'spec.json#/components/schemas/Thing'}}}}}}
client: {key: k}
calls:
  - {operation: get_thing, request: {path: /things, headers: {x-key: k}}, response: {status: 200, json: {aKey: a}}, result_type: Thing, holds: "result.a_key == 'a'"}
---
about: In OpenAPI 3.1 what is written beside a schema's reference counts, and anchors resolve.
openapi: 3.1.0
schemas:
  Base: {$anchor: base, type: object, properties: {aKey: {type: string}}}
  Tree: {$dynamicAnchor: node, type: object, properties: {kids: {type: array, items: {$dynamicRef: '#node'}}}}
  Thing:
    $ref: '#/components/schemas/Base'
    properties: {bKey: {type: string, format: date}, other: {$ref: '#base'}, tree: {$ref: '#/components/schemas/Tree'}}
calls:
  - echo: {aKey: a, bKey: '2024-01-02', other: {aKey: c}, tree: {kids: [{kids: []}]}}
    holds: (type(result).__name__, result.a_key, result.b_key.day, result.other.a_key) == ('Thing', 'a', 2, 'c')
---
about: An operation's parameter replaces its path's of the same name and place, and an undeclared path value is still asked for.
paths:
  /things/{id}/{extra}/{id}:
    summary: Things
    x-note: {get: 1}
    parameters:
      - {name: id, in: path, schema: {type: string}}
      - {name: gone, in: path, required: true, schema: {type: string}}
      - {name: codes, in: query, required: true, schema: {type: string}}
      - {name: X-Mode, in: header, required: true, schema: {type: string}}
    get:
      operationId: getThing
      parameters:
        - {name: codes, in: query, explode: false, schema: {type: array, items: {type: integer}}}
        - {name: x-mode, in: header, schema: {type: string}}
        - {name: bare, in: query}
        - {name: bare, in: query}
  /empty: {}
  x-paths-note: text
calls:
  - {operation: get_thing, args: {id: a, extra: b}, request: {path: /things/a/b/a, query: []}}
  - {operation: get_thing, args: {id: a, extra: b, codes: [1, 2], x_mode: m, bare: 1}, request: {query: [[codes, '1,2'], [bare, '1']], headers: {x-mode: m}}}
---
about: Swagger's host, base path, security definitions, shared body and file response all work.
swagger: '2.0'
host: api.example.test:8443
basePath: /v1/
schemes: [http, https]
securityDefinitions: {login: {type: basic}, oauth: {type: oauth2, flow: implicit, authorizationUrl: 'https://api.example.test/a', scopes: {}}}
parameters: {Rows: {name: rows, in: body, schema: {type: array, items: {type: integer}}}}
paths:
  /things/:
    parameters: [{$ref: '#/parameters/Rows'}]
    post: {operationId: addRows, security: [{login: []}], produces: [application/pdf], responses: {'200': {description: OK, schema: {type: file}}}}
    put: {operationId: putText, security: [{oauth: []}], consumes: [text/plain], parameters: [{name: text, in: body, schema: {type: string}}], responses: {'204': {description: Done}}}
client: {base_url: null, login: [a, b], oauth: t}
calls:
  - operation: add_rows
    args: {body: []}
    request: {url: 'https://api.example.test:8443/v1/things/', json: [], headers: {authorization: Basic YTpi, content-type: application/json}}
    response: {status: 200, content: '{"a": 1}', headers: {content-type: application/pdf}}
    result: {$bytes: '{"a": 1}'}
  - {operation: put_text, args: {body: a b}, request: {content: a b, headers: {authorization: Bearer t, content-type: text/plain}}}
---
about: Swagger form data with no fitting consumes is a form, or multipart if it has a file.
swagger: '2.0'
consumes: [application/json]
paths:
  /notes:
    parameters: [{name: flag, in: formData, type: boolean}]
    post: {operationId: addNote, parameters: [{name: flag, in: query, type: boolean}, {name: tags, in: formData, type: array, items: {type: string}, collectionFormat: pipes}], responses: &done {'204': {description: Done}}}
    put: {operationId: putScan, consumes: [application/x-www-form-urlencoded, multipart/form-data], parameters: [{name: scan, in: formData, type: file}, {name: ids, in: formData, type: array, items: {type: integer}}], responses: *done}
calls:
  - {operation: add_note, args: {flag: true, body: {flag: false, tags: [a, b]}}, request: {query: [[flag, 'true']], form: [[flag, 'false'], [tags, a|b]], headers: {content-type: application/x-www-form-urlencoded}}}
  - {operation: put_scan, args: {body: {flag: true, scan: {$bytes: x}, ids: [1, 2]}}, request: {parts: [{name: flag, content: 'true'}, {name: scan, content: x}, {name: ids, content: '1,2'}]}}
---
about: OpenAPI 3.2's QUERY, other methods and whole query string are sent.
openapi: 3.2.0
paths:
  /things:
    query: {operationId: findThings, requestBody: {content: {application/json: {$ref: '#/components/mediaTypes/Filter'}}}}
    additionalOperations:
      PURGE: {operationId: purgeThings, parameters: [{name: all, in: querystring, content: {application/x-www-form-urlencoded: {schema: {type: object, properties: {aKey: {type: string}}}}}}]}
components: {mediaTypes: {Filter: {schema: {type: object, properties: {a: {type: integer}}}}}}
calls:
  - {operation: find_things, args: {body: {a: 1}}, request: {method: QUERY, json: {a: 1}}}
  - {operation: purge_things, args: {all: {aKey: a b}}, request: {method: PURGE, query: [[aKey, a b]]}}
---
about: A spec with only webhooks and components generates.
openapi: 3.1.0
webhooks: {made: {post: {requestBody: {content: {application/json: {schema: {type: object, properties: {id: {type: string}}}}}}}}}
calls: []
---
about: Empty and ill-typed keywords that leave the meaning clear are borne.
schemas:
  Empty: {}
  Thing:
    type: object
    required: true
    example: {$ref: nowhere}
    properties:
      a: {type: string, required: true, description: null, enum: null, format: 5}
      b: {type: object, properties: null, required: [], additionalProperties: {}}
      c: {allOf: [], oneOf: []}
      d: {type: array, items: [{type: string}, {type: integer}]}
      e: {type: [string, 'null']}
      f: {type: int}
      g: {$ref: '#/components/schemas/Empty', nullable: true}
      h: null
      i: {items: {type: string}}
calls:
  - echo: {a: a, b: {k: 1}, c: 1, d: [a, 1], e: null, f: 1, g: [1], h: 2, i: [a]}
