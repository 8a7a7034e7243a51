about: Properties with leading underscores, dunder names or the names of the SDK's own members round-trip.
schemas:
  Thing:
    type: object
    properties: {_id: &s {type: string}, id: *s, __v: *s, __class__: *s, __init__: *s, _: *s, __: *s, to_dict: *s, toDict: *s, from_dict: *s, blank: *s, additional_properties: *s, model_extra: *s, mro: *s, models: *s, datetime: {type: string, format: date-time}, date: {type: string, format: date}, bytes: {type: string, format: byte}, Field: *s, Any: *s, float: {type: number}, bool: {type: boolean}, later: {type: string, format: date}, Thing: {$ref: '#/components/schemas/Thing'}}
calls:
  - echo: {_id: a, id: b, __v: c, __class__: d, __init__: e, _: f, __: g, to_dict: h, toDict: i, from_dict: j, blank: k, additional_properties: l, model_extra: m, mro: n, models: o, datetime: '2024-01-02T03:04:05Z', date: '2024-01-02', bytes: aGk=, Field: p, Any: q, float: 1.5, bool: true, later: '2024-01-03', Thing: {id: r}}
    holds: result.id == 'b' and result.later.day == 3
---
about: Properties that are equal in snake case or after Unicode normalisation stay distinct, inherited or not.
schemas:
  Base: {type: object, properties: {userId: &s {type: string}, URL: *s}}
  Thing:
    allOf:
      - $ref: '#/components/schemas/Base'
      - properties: {user_id: *s, UserID: *s, user-id: *s, user_id_: *s, user_id_2: *s, url: *s, größe: *s, grösse: *s, 名前: *s, имя: *s, ﬁle: *s, file: *s, µ: *s, μ: *s, 😀: *s, x²: *s, x2: *s, İd: *s, ٣: *s}
calls:
  - echo: {userId: a, URL: b, user_id: c, UserID: d, user-id: e, user_id_: f, user_id_2: g, url: h, größe: i, grösse: j, 名前: k, имя: l, ﬁle: m, file: n, µ: o, μ: p, 😀: q, x²: r, x2: s, İd: t, ٣: u}
    holds: not result.additional_properties and len({getattr(result, name) for name in type(result).model_fields}) == 21
---
about: Schemas named with generics, spaces, other scripts, keywords or device names, or alike but for case, are separate types.
schemas:
  Page«Pet»: {type: object, properties: {aA: &s {type: string}}}
  Page[Pet]: {type: object, properties: {bB: *s}}
  a/b c~d: {type: object, properties: {cC: *s}}
  ペット: {type: object, properties: {dD: *s}}
  None: {type: object, properties: {eE: *s}}
  class: {type: object, properties: {fF: *s}}
  CON: {type: object, properties: {gG: *s}}
  PetId: {type: object, properties: {hH: *s}}
  PetID: {type: object, properties: {iI: *s}}
  __init__: {type: object, properties: {jJ: *s}}
  '404': {type: object, properties: {kK: *s}}
  Thing:
    type: object
    properties:
      a: {$ref: '#/components/schemas/Page%C2%ABPet%C2%BB'}
      b: {$ref: '#/components/schemas/Page[Pet]'}
      c: {$ref: '#/components/schemas/a~1b%20c~0d'}
      d: {$ref: '#/components/schemas/ペット'}
      e: {$ref: '#/components/schemas/None'}
      f: {$ref: '#/components/schemas/class'}
      g: {$ref: '#/components/schemas/CON'}
      h: {$ref: '#/components/schemas/PetId'}
      i: {$ref: '#/components/schemas/PetID'}
      j: {$ref: '#/components/schemas/__init__'}
      k: {$ref: '#/components/schemas/404'}
calls:
  - echo: {a: {aA: x}, b: {bB: x}, c: {cC: x}, d: {dD: x}, e: {eE: x}, f: {fF: x}, g: {gG: x}, h: {hH: x}, i: {iI: x}, j: {jJ: x}, k: {kK: x}}
    holds: all(getattr(getattr(result, c), f'{c}_{c}') == 'x' for c in 'abcdefghijk')
---
about: Schemas named like what generated code imports keep their names and displace nothing.
schemas:
  Model: &o {type: object, properties: {madeOn: {type: string, format: date}, any: {}, list: {type: array, items: {type: string}}}}
  Field: *o
  Self: *o
  Mapping: *o
  Literal: *o
  TypeAlias: {type: array, items: {$ref: '#/components/schemas/Model'}}
  StrEnum: {type: string, enum: [a, b]}
  Enum: {type: string, enum: [a, b]}
  Operation: *o
  Exception: *o
  ApiError: *o
  Thing: {allOf: [{$ref: '#/components/schemas/Model'}, {properties: {field: {$ref: '#/components/schemas/Field'}, alias: {$ref: '#/components/schemas/TypeAlias'}, enum: {$ref: '#/components/schemas/Enum'}}}]}
calls:
  - echo: {madeOn: '2024-01-02', field: {list: [a]}, alias: [{any: 1}], enum: a}
    holds: "[type(each).__name__ for each in (result.field, result.alias[0], result.enum)] == ['Field', 'Model', 'Enum']"
  - {operation: save_thing, response: {status: 400}, raises: 400}
---
about: Properties named like schema keywords are properties.
openapi: 3.1.0
schemas:
  Thing:
    type: object
    required: [required]
    properties: {$ref: &s {type: string}, $id: *s, type: *s, required: {type: boolean}, properties: {type: object, properties: {properties: *s}}, items: *s, allOf: *s, enum: *s, default: {$ref: '#/components/schemas/Thing'}, example: {$ref: '#/components/schemas/Thing'}, x-note: *s, description: *s}
calls:
  - echo: {$ref: '#/nowhere', $id: a, type: b, required: true, properties: {properties: c}, items: d, allOf: e, enum: f, default: {type: g}, example: {x-note: h}, x-note: i, description: j}
    holds: not result.additional_properties and result.default.type == 'g' and result.example.x_note == 'h'
---
about: Parameters named like the method's own arguments, locals or imports keep their names.
paths:
  /things/{path}/{id}:
    post:
      operationId: addThing
      parameters:
        - {name: path, in: path, required: true, schema: &s {type: string}}
        - {name: id, in: path, required: true, schema: *s}
        - {name: self, in: query, schema: *s}
        - {name: query, in: query, schema: *s}
        - {name: headers, in: query, schema: *s}
        - {name: timeout, in: query, schema: {type: integer}}
        - {name: models, in: query, schema: *s}
        - {name: str, in: query, schema: *s}
        - {name: list, in: query, schema: {type: array, items: *s}}
        - {name: type, in: query, schema: *s}
        - {name: match, in: query, schema: *s}
        - {name: kwargs, in: query, schema: *s}
        - {name: content_type, in: query, schema: *s}
        - {name: body, in: query, schema: *s}
        - {name: None, in: query, schema: *s}
      requestBody: {content: {application/json: {schema: {type: object}}}}
      responses: {'204': {description: Done}}
  /notes:
    get: {operationId: findNotes, parameters: [{name: body, in: query, schema: *s}], responses: {'204': {description: Done}}}
calls:
  - operation: add_thing
    args: {path: p, id: i, self_: a, query: b, headers: c, timeout: 3, models: d, str: e, list: [f], type: g, match: h, kwargs: i, content_type: j, none: k, body: {x: 1}}
    request:
      path: /things/p/i
      query: [[self, a], [query, b], [headers, c], [timeout, '3'], [models, d], [str, e], [list, f], [type, g], [match, h], [kwargs, i], [content_type, j], [None, k]]
      json: {x: 1}
  - {operation: find_notes, args: {body: a}, request: {query: [[body, a]], content: ''}}
---
about: A keyword that a path parameter shares takes the location's suffix, and acronyms and digits part as usual.
swagger: '2.0'
paths:
  /things/{from}/{userID}:
    get:
      operationId: getHTTPThingV2
      parameters:
        - {name: from, in: path, required: true, type: string}
        - {name: from, in: query, type: string}
        - {name: userID, in: path, required: true, type: string}
        - {name: User-Id, in: header, type: string}
        - {name: X-API-Key, in: header, type: string}
        - {name: 'filter[owner][name]', in: query, type: string}
        - {name: sha256Sum, in: query, type: string}
        - {name: itemIDs, in: query, type: string}
        - {name: _fields, in: query, type: string}
        - {name: sort by, in: query, type: string}
      responses: {'204': {description: Done}}
calls:
  - operation: get_http_thing_v2
    args: {from_: a, from_query: b, user_id: c, user_id_header: d, x_api_key: e, filter_owner_name: f, sha256_sum: g, item_ids: h, fields: i, sort_by: j}
    request:
      path: /things/a/c
      query: [[from, b], ['filter[owner][name]', f], [sha256Sum, g], [itemIDs, h], [_fields, i], [sort by, j]]
      headers: {user-id: d, x-api-key: e}
---
about: Query parameters that differ only in punctuation or case each get an argument.
paths:
  /calls:
    get:
      operationId: listCalls
      parameters:
        - {name: StartTime<, in: query, schema: &s {type: string}}
        - {name: StartTime, in: query, schema: *s}
        - {name: StartTime>, in: query, schema: *s}
        - {name: $top, in: query, schema: *s}
        - {name: top, in: query, schema: *s}
        - {name: pageSize, in: query, schema: *s}
        - {name: page_size, in: query, schema: *s}
      responses: {'204': {description: Done}}
calls:
  - {operation: list_calls, args: {start_time: a, top: b, page_size: c}, request: {query: [[StartTime, a], [top, b], [page_size, c]]}}
---
about: Tags and operation ids that are keywords, builtins, other scripts or alike but for case give working groups.
paths:
  /a: {get: {operationId: import, tags: [class], responses: &done {'204': {description: Done}}}}
  /b: {get: {operationId: getB, tags: [Pet Store, other], responses: *done}}
  /c: {get: {operationId: getC, tags: [pet-store], responses: *done}}
  /d: {get: {operationId: Models_List, tags: [ignored], responses: *done}}
  /e: {get: {operationId: api.v1.things.str, responses: *done}}
  /f: {get: {operationId: 取得, tags: [ペット], responses: *done}}
  /g: {get: {operationId: __init__, tags: ['2'], responses: *done}}
  /h: {get: {operationId: property, responses: *done}}
  /i: {get: {operationId: '', tags: [''], responses: *done}}
  /j: {get: {operationId: get_thing_things__id__get, responses: *done}}
calls:
  - {operation: class_.import_, request: {path: /a}}
  - {operation: pet_store.get_b, request: {path: /b}}
  - {operation: pet_store.get_c, request: {path: /c}}
  - {operation: models.list, request: {path: /d}}
  - {operation: api_v1_things.str, request: {path: /e}}
  - {operation: get_i, request: {path: /i}}
  - {operation: get_thing_things_id_get, request: {path: /j}}
