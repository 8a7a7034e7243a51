about: An exact status goes before its range, and a range before the default, whatever their order or case.
paths:
  /things:
    get:
      operationId: getThing
      responses:
        default: {description: Failed, content: {application/json: {schema: {$ref: '#/components/schemas/Fault'}}}}
        2xx: {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Ticket'}}}}
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Thing'}}}}
        4XX: {description: Refused, content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}}
        x-note: {}
schemas: {Thing: &o {type: object, properties: {label: {type: string}}}, Ticket: *o, Fault: *o, Problem: *o}
calls:
  - {operation: get_thing, response: {status: 200, json: {}}, result_type: Thing}
  - {operation: get_thing, response: {status: 299, json: {}}, result_type: Ticket}
  - {operation: get_thing, response: {status: 204}, result: null}
  - {operation: get_thing, response: {status: 418, json: {}}, raises: 418, holds: "type(result.body).__name__ == 'Problem'"}
  - {operation: get_thing, response: {status: 599, json: {}}, raises: 599, holds: "type(result.body).__name__ == 'Fault'"}
  - {operation: get_thing, response: {status: 304}, raises: 304}
---
about: A success that is not declared is still a success, and a lone default does not make an error one.
swagger: '2.0'
paths:
  /things:
    post: {operationId: addThing, responses: {'200': &thing {description: OK, schema: {$ref: '#/definitions/Thing'}}}}
    get: {operationId: getThing, responses: {default: *thing}}
    put: {operationId: putThing, responses: {'400': *thing}}
    delete: {operationId: dropThing, responses: {'204': {description: Done}}}
    head: {operationId: hasThing, responses: {'200': *thing}}
schemas: {Thing: {type: object, properties: {label: {type: string}}}}
calls:
  - {operation: add_thing, response: {status: 201, json: {label: a}}, result_type: Thing}
  - {operation: add_thing, response: {status: 202}, result: null}
  - {operation: get_thing, response: {status: 201, json: {label: a}}, result_type: Thing}
  - {operation: get_thing, response: {status: 500, json: {label: a}}, raises: 500}
  - {operation: put_thing, response: {status: 200, json: {a: 1}}, result: {a: 1}}
  - {operation: drop_thing, response: {status: 200, json: {gone: true}}, result: {gone: true}}
  - {operation: has_thing, response: {status: 200, headers: {content-type: application/json, content-length: '12'}}, result: null}
  - {operation: has_thing, response: {status: 404}, raises: 404}
---
about: JSON is read behind a byte-order mark, a wrong or missing label or another charset, and white space alone is no body.
schemas: {Thing: {type: object, properties: {label: {type: string}}}}
calls:
  - {operation: save_thing, response: {status: 200, content: "\uFEFF{\"label\": \"é\"}", headers: {content-type: Application/JSON}}, result: {label: é}, result_type: Thing}
  - {operation: save_thing, response: {status: 200, content: '{"label": "é"}', headers: {content-type: text/html}}, result: {label: é}, result_type: Thing}
  - {operation: save_thing, response: {status: 200, content: {$bytes: '{"label": "é"}'}}, result: {label: é}, result_type: Thing}
  - {operation: save_thing, response: {status: 200, content: {$python: "b'{\"label\": \"\\xe9\"}'"}, headers: {content-type: 'application/json; charset="ISO-8859-1"'}}, result: {label: é}}
  - {operation: save_thing, response: {status: 200, content: '{"label": "é"}', headers: {content-type: application/json; charset=nonsense}}, result: {label: é}}
  - {operation: save_thing, response: {status: 200, content: " \r\n", headers: {content-type: application/json}}, result: null}
  - {operation: save_thing, response: {status: 200, content: '{"label": ', headers: {content-type: application/json}}, raises: 200}
---
about: Scalars, lists, maps and unions at the top of a JSON response are returned, falsy or not.
openapi: 3.1.0
paths:
  /count: {get: {operationId: getCount, responses: {'200': {content: {application/json: {schema: {type: integer}}}}}}}
  /flag: {get: {operationId: getFlag, responses: {'200': {content: {application/json: {schema: {type: boolean}}}}}}}
  /text: {get: {operationId: getText, responses: {'200': {content: {application/json: {schema: {type: string}}}}}}}
  /day: {get: {operationId: getDay, responses: {'200': {content: {application/json: {schema: {type: string, format: date}}}}}}}
  /rows: {get: {operationId: getRows, responses: {'200': {content: {application/json: {schema: {type: [array, 'null'], items: {type: object, additionalProperties: {$ref: '#/components/schemas/Row'}}}}}}}}}
  /bare: {get: {operationId: getBare, responses: {'200': {content: {application/json: {}}}}}}
schemas: {Row: {type: object, properties: {rowId: {type: string}}}}
calls:
  - {operation: get_count, response: {status: 200, json: 0}, result: 0}
  - {operation: get_flag, response: {status: 200, json: false}, result: false}
  - {operation: get_text, response: {status: 200, json: ''}, result: ''}
  - {operation: get_text, response: {status: 200, json: '{"a": 1}'}, result: '{"a": 1}'}
  - {operation: get_text, response: {status: 200, content: not quoted, headers: {content-type: application/json}}, result: not quoted}
  - {operation: get_day, response: {status: 200, json: '2024-01-02'}, holds: result.day == 2}
  - {operation: get_rows, response: {status: 200, json: []}, result: []}
  - {operation: get_rows, response: {status: 200, json: [{a: {rowId: b}}]}, holds: "result[0]['a'].row_id == 'b'"}
  - {operation: get_bare, response: {status: 200, json: [1]}, result: [1]}
---
about: Binary stays bytes whatever it looks like, and text stays text in any text type or charset.
paths:
  /file: {get: {operationId: getFile, responses: {'200': {content: {application/octet-stream: {schema: &binary {type: string, format: binary}}}}}}}
  /any: {get: {operationId: getAny, responses: {'200': {content: {'*/*': {schema: *binary}}}}}}
  /export: {get: {operationId: getExport, responses: {'200': {content: {application/json: {schema: {type: object}}, 'image/*': {}, text/csv: {schema: {type: string}}, application/xml: {schema: {type: object}}}}}}}
  /count: {get: {operationId: getCount, responses: {'200': {content: {text/plain: {schema: {type: integer}}}}}}}
  /wrapped: {get: {operationId: getWrapped, responses: {'200': {content: {text/plain: {schema: &thing {type: object, properties: {aKey: {type: string}}}}, text/json: {schema: *thing}}}}}}
calls:
  - {operation: get_file, response: {status: 200, json: {a: 1}}, result: {$bytes: '{"a":1}'}}
  - {operation: get_file, response: {status: 404, json: {a: 1}}, raises: 404}
  - {operation: get_any, response: {status: 200, content: text, headers: {content-type: text/plain}}, result: {$bytes: text}}
  - {operation: get_export, response: {status: 200, content: '1', headers: {content-type: image/png}}, result: {$bytes: '1'}}
  - {operation: get_export, response: {status: 200, content: {$python: "b'\\xe9\\r\\n'"}, headers: {content-type: text/csv; charset=latin-1}}, result: "é\r\n"}
  - {operation: get_export, response: {status: 200, content: <a/>, headers: {content-type: application/xml}}, result: <a/>}
  - {operation: get_count, response: {status: 200, content: '12', headers: {content-type: text/plain}}, result: '12'}
  - {operation: get_wrapped, response: {status: 200, content: '{"aKey": "a"}', headers: {content-type: text/plain}}, holds: "result.a_key == 'a'"}
---
about: Media types that differ only in a parameter or a vendor pick their own schemas.
paths:
  /things:
    get:
      operationId: getThing
      responses:
        '200':
          content:
            application/json; version=1: {schema: {$ref: '#/components/schemas/One'}}
            application/json; version=2: {schema: {$ref: '#/components/schemas/Two'}}
            application/hal+json: {schema: {$ref: '#/components/schemas/Hal'}}
schemas: {One: &o {type: object, properties: {a: {type: string}}}, Two: *o, Hal: *o}
calls:
  - {operation: get_thing, response: {status: 200, content: '{}', headers: {content-type: application/json;version=2}}, result_type: Two}
  - {operation: get_thing, response: {status: 200, content: '{}', headers: {content-type: 'application/json; charset=utf-8; Version="2"'}}, result_type: Two}
  - {operation: get_thing, response: {status: 200, content: '{}', headers: {content-type: application/hal+json; charset=utf-8}}, result_type: Hal}
  - {operation: get_thing, response: {status: 200, content: '{}', headers: {content-type: application/json}}, result_type: One}
---
about: An error raises with its status whatever bytes, charset or shape its body has.
schemas: {Thing: {type: object}}
calls:
  - {operation: save_thing, response: {status: 502, content: {$python: "b'\\xff\\xfe\\x00'"}, headers: {content-type: application/json}}, raises: 502}
  - {operation: save_thing, response: {status: 400, content: oops, headers: {content-type: text/plain; charset=utf-16}}, raises: 400}
  - {operation: save_thing, response: {status: 422, json: {error: [null], errors: {a: []}, message: {value: {}}, code: false}}, raises: 422}
  - {operation: save_thing, response: {status: 429, content: 'null', headers: {content-type: application/json, retry-after: soon}}, raises: 429}
  - {operation: save_thing, response: {status: 401, headers: {www-authenticate: 'Bearer claims="'}}, raises: 401}
  - {operation: save_thing, response: {status: 302}, raises: 302}
