about: Named lists, maps and enums work as parameters, bodies and responses, through references and wrappers.
paths:
  /things/{ids}:
    put:
      operationId: putThings
      parameters:
        - {name: ids, in: path, required: true, schema: {$ref: '#/components/schemas/Ids'}}
        - {name: more, in: query, explode: false, schema: {nullable: true, allOf: [{$ref: '#/components/schemas/Ids'}]}}
        - {name: maybe, in: query, style: pipeDelimited, schema: {anyOf: [{$ref: '#/components/schemas/Ids'}, {type: string}]}}
        - {name: X-State, in: header, schema: {allOf: [{$ref: '#/components/schemas/State'}], default: open}}
        - {name: by, in: query, style: deepObject, schema: {$ref: '#/components/schemas/ByState'}}
      requestBody: {content: {application/json: &map {schema: {$ref: '#/components/schemas/ByState'}}}}
      responses: {'200': {content: {application/json: *map}}}
schemas:
  Ids: {type: array, items: {type: integer}}
  State: {type: string, enum: [open, on hold]}
  ByState: {type: object, additionalProperties: {$ref: '#/components/schemas/State'}}
calls:
  - operation: put_things
    args: {ids: [0, 1], more: {$python: '(2, 3)'}, maybe: [4, 5], x_state: {$python: models.State.ON_HOLD}, by: {a: {$python: models.State.OPEN}}, body: {b: {$python: models.State.OPEN}}}
    request: {path: '/things/0,1', query: [[more, '2,3'], [maybe, 4|5], ['by[a]', open]], headers: {x-state: on hold}, json: {b: open}}
    response: {status: 200, json: {c: on hold, d: new}}
    result: {c: on hold, d: new}
---
about: One schema serves as JSON, as a form and as multipart, with files only where files can be.
paths:
  /json: {post: {operationId: sendJson, requestBody: {content: {application/json: &thing {schema: {$ref: '#/components/schemas/Thing'}}}}, responses: {'200': {content: {application/json: *thing}}}}}
  /parts: {post: {operationId: sendParts, requestBody: {content: {multipart/form-data: *thing}}}}
  /free: {post: {operationId: sendFree, requestBody: {content: {multipart/form-data: {}}}}}
  /map: {post: {operationId: sendMap, requestBody: {content: {application/x-www-form-urlencoded: {schema: {type: object, additionalProperties: {type: string}}}}}}}
  /either: {post: {operationId: sendEither, requestBody: {content: {multipart/form-data: {schema: {oneOf: [{$ref: '#/components/schemas/Thing'}, {properties: {link: {type: string}}}]}}}}}}
schemas:
  Thing: {type: object, properties: {'files[]': {type: array, items: {type: string, format: binary}}, scan: {type: string, format: binary}, blob: {type: string, format: byte}, state: {type: string, enum: [a b, c]}}}
calls:
  - {operation: send_json, args: {body: {scan: text}}, request: {json: {scan: text}}, response: {status: 200, json: {scan: text}}, result: {scan: text}}
  - operation: send_parts
    args: {body: {$python: "models.Thing(files=[b'', ('é.png', io.BytesIO(b'b'))], blob=b'hi', state='a b')"}}
    request: {parts: [{name: 'files[]', content: ''}, {name: 'files[]', content: b, filename: é.png, content_type: image/png}, {name: blob, content: aGk=}, {name: state, content: a b}]}
  - {operation: send_parts, args: {body: {blob: aGk=, 'files[]': []}}, request: {parts: [{name: blob, content: aGk=}]}}
  - {operation: send_parts, args: {body: {}}, request: {headers: {content-type: multipart/form-data}}}
  - {operation: send_free, args: {body: {a: {$bytes: x}, b: 1}}, request: {parts: [{name: a, content: x, filename: a}, {name: b, content: '1'}]}}
  - {operation: send_map, args: {body: {a b: c}}, request: {form: [[a b, c]]}}
  - {operation: send_either, args: {body: {scan: {$bytes: x}}}, request: {parts: [{name: scan, content: x}]}}
---
about: Swagger's Content-Type and Accept parameters, empty consumes and several produces do not get in the way.
swagger: '2.0'
consumes: [application/xml]
produces: [application/xml, application/json]
paths:
  /things:
    post:
      operationId: addThing
      consumes: []
      parameters: [{name: body, in: body, schema: {$ref: '#/definitions/Thing'}}, {name: body, in: query, type: string}]
      responses: {'200': {description: OK, schema: {type: array, items: {$ref: '#/definitions/Thing'}}}}
    put:
      operationId: putThing
      consumes: [application/xml, application/json]
      parameters: [{name: Content-Type, in: header, type: string}, {name: Accept, in: header, type: string}, {name: thing, in: body, schema: {$ref: '#/definitions/Thing'}}]
      responses: {'200': {description: OK, schema: {type: string}}}
schemas: {Thing: {type: object, properties: {aKey: {type: string}}}}
calls:
  - {operation: add_thing, args: {body: {aKey: a}, body_: b}, request: {query: [[body, b]], json: {aKey: a}, headers: {accept: application/json}}, response: {status: 200, json: [{aKey: a}]}, holds: "result[0].a_key == 'a'"}
  - {operation: put_thing, args: {body: {aKey: a}}, request: {json: {aKey: a}, headers: {content-type: application/json}}, response: {status: 200, json: text}, result: text}
  - {operation: put_thing, args: {body: <a/>, content_type: application/xml, accept: application/xml}, request: {content: <a/>, headers: {content-type: application/xml, accept: application/xml}}, response: {status: 200, content: <b/>, headers: {content-type: application/xml}}, result: <b/>}
---
about: A redirect that is the only success is the answer, and one beside a success without a place to go is an error.
paths:
  /login: {get: {operationId: logIn, responses: {'302': {description: Moved, headers: {Location: {schema: {type: string}}}}}}}
  /things: {get: {operationId: getThing, responses: {'200': {description: OK}, '304': {description: Same}}}}
calls:
  - {operation: log_in, response: {status: 302, headers: {location: /elsewhere}}, result: null}
  - {operation: get_thing, response: {status: 304}, raises: 304}
---
about: Paths that differ only in a value's name, a slash or letter case each keep their operation.
paths:
  /things/{id}: {get: {operationId: byId}}
  /things/{name}: {get: {operationId: byName}, delete: {operationId: dropByName}}
  /things/{name}/: {get: {operationId: bySlash}}
  /Things/{id}: {get: {operationId: byCase}}
  /things/{id}#v2: {get: {operationId: byFragment}}
  /{a}{b}: {trace: {operationId: traceBoth}, options: {operationId: askBoth}}
calls:
  - {operation: by_id, args: {id: a}, request: {path: /things/a}}
  - {operation: by_name, args: {name: a}, request: {path: /things/a}}
  - {operation: by_slash, args: {name: a}, request: {path: /things/a/}}
  - {operation: by_case, args: {id: a}, request: {path: /Things/a}}
  - {operation: by_fragment, args: {id: a}, request: {url: 'http://api.example.test/things/a'}}
  - {operation: trace_both, args: {a: x, b: y}, request: {method: TRACE, path: /xy}}
---
about: Schemas that extend each other in a ring, or the same base twice, or clash, still round-trip.
schemas:
  A: {allOf: [{$ref: '#/components/schemas/B'}, {properties: {aKey: {type: string}}}]}
  B: {allOf: [{$ref: '#/components/schemas/A'}, {properties: {bKey: {type: string}}}]}
  Text: {type: object, properties: {code: {type: string}}}
  Count: {type: object, properties: {code: {type: integer}}}
  Thing:
    allOf: [{$ref: '#/components/schemas/Text'}, {$ref: '#/components/schemas/Count'}, {$ref: '#/components/schemas/Text'}]
    properties: {ring: {$ref: '#/components/schemas/A'}, own: {allOf: [{$ref: '#/components/schemas/Thing'}, {properties: {more: {type: string}}}]}}
calls:
  - echo: {code: 1, ring: {aKey: a, bKey: b}, own: {code: a, more: b, own: {own: {}}}}
    holds: (result.ring.a_key, result.ring.b_key, result.own.more) == ('a', 'b', 'b')
---
about: A discriminator works on inline variants, on variants that lack its property, and where a mapping names a schema outside the union.
openapi: 3.1.0
schemas:
  Bare: {type: object, properties: {size: {type: integer}}}
  Other: {type: object, properties: {size: {type: integer}}}
  Outside: {type: object, properties: {kind: {type: string}}}
  Thing:
    discriminator: {propertyName: kind, mapping: {bare: Bare, other: Other, out: Outside}}
    oneOf:
      - $ref: '#/components/schemas/Bare'
      - $ref: '#/components/schemas/Other'
      - {title: Inline, type: object, properties: {kind: {enum: [in, inner]}, madeOn: {type: string, format: date}}}
calls:
  - {echo: {kind: other, size: 1}, result_type: Other}
  - {echo: {kind: inner, madeOn: '2024-01-02'}, holds: result.made_on.day == 2}
  - {echo: {kind: out}, result_type: Outside}
---
about: An operation that returns a child of a discriminated parent gives that child, whatever the tag says.
schemas:
  Vessel: {type: object, properties: {kind: {type: string}}, discriminator: {propertyName: kind, mapping: {jar: Thing, box: Box, plain: Vessel}}}
  Box: {allOf: [{$ref: '#/components/schemas/Vessel'}, {properties: {all: {type: array, items: {$ref: '#/components/schemas/Vessel'}}}}]}
  Thing: {allOf: [{$ref: '#/components/schemas/Vessel'}, {properties: {lidSize: {type: integer}, box: {$ref: '#/components/schemas/Box'}}}]}
calls:
  - {echo: {lidSize: 1}, result_type: Thing}
  - {echo: {kind: box, lidSize: 1}, result_type: Thing}
  - echo: {kind: jar, box: {all: [{kind: plain}, {kind: jar}, {kind: box}]}}
    holds: "[type(each).__name__ for each in result.box.all] == ['Vessel', 'Thing', 'Box']"
---
about: Variants that differ only in an enum of several values, a format or a list's items, are told apart.
schemas:
  Warm: {type: object, required: [hue], properties: {hue: {type: string, enum: [red, gold]}}}
  Cold: {type: object, required: [hue], properties: {hue: {type: string, enum: [blue, teal]}}}
  Dated: {type: object, required: [at], properties: {at: {type: string, format: date}}}
  Worded: {type: object, required: [at], properties: {at: {type: string}}}
  Sums: {type: object, required: [all], properties: {all: {type: array, items: {type: integer}}}}
  Flags: {type: object, required: [all], properties: {all: {type: array, items: {type: boolean}}}}
  Thing:
    oneOf: [{$ref: '#/components/schemas/Warm'}, {$ref: '#/components/schemas/Cold'}, {$ref: '#/components/schemas/Dated'}, {$ref: '#/components/schemas/Worded'}, {$ref: '#/components/schemas/Sums'}, {$ref: '#/components/schemas/Flags'}]
calls:
  - {echo: {hue: teal}, result_type: Cold}
  - {echo: {at: noon}, result_type: Worded}
  - {echo: {all: [true]}, result_type: Flags}
---
about: A variant is not chosen for a constant that it shares, when it lacks what it requires.
schemas:
  Long: {type: object, required: [kind, text, title], properties: {kind: {enum: [note]}, text: {type: string}, title: {type: string}}}
  Short: {type: object, required: [text], properties: {kind: {type: string}, text: {type: string}}}
  Thing: {oneOf: [{$ref: '#/components/schemas/Long'}, {$ref: '#/components/schemas/Short'}]}
calls:
  - {echo: {kind: note, text: a}, result_type: Short}
  - {echo: {kind: note, text: a, title: b}, result_type: Long}
---
about: Credentials that share a name with a parameter, a client option or each other stay apart.
security: [{timeout: [], apiKey: [], api_key: []}]
servers: [{url: 'http://api.example.test/{headers}', variables: {headers: {default: v1}}}]
paths:
  /a: {get: {operationId: getA, parameters: [{name: key, in: query, required: true, schema: {type: string}}]}}
components:
  securitySchemes:
    timeout: {type: apiKey, in: query, name: key}
    apiKey: {type: apiKey, in: header, name: X-One}
    api_key: {type: apiKey, in: header, name: X-Two}
client: {base_url: null, timeout_: a b&c, api_key: k, api_key_: l}
calls:
  - {operation: get_a, request: {path: /v1/a, query: [[key, a b&c]], headers: {x-two: k, x-one: l}}}
  - {operation: get_a, args: {key: mine}, request: {query: [[key, mine]]}}
