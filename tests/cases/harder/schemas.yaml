about: allOf narrows an inherited property, joins nested objects, and takes in a map and a nullable wrapper.
schemas:
  Base: {type: object, properties: {size: {type: number}, spec: {type: object, properties: {a: {type: integer}}}, any: {}}}
  Tag: {type: object, properties: {tagName: {type: string}}}
  Thing:
    allOf:
      - $ref: '#/components/schemas/Base'
      - {properties: {size: {type: integer}, spec: {properties: {bKey: {type: string, format: date}}}, any: {$ref: '#/components/schemas/Tag'}}}
      - {additionalProperties: {$ref: '#/components/schemas/Tag'}}
      - properties:
          tag: {nullable: true, allOf: [{$ref: '#/components/schemas/Tag'}]}
          code: {allOf: [{type: string}, {minLength: 1}, {description: A code}]}
          tags: {allOf: [{type: array, items: {}}, {items: {$ref: '#/components/schemas/Tag'}}]}
calls:
  - echo: {size: 2, spec: {a: 1, bKey: '2024-01-02'}, any: {tagName: a}, tag: null, code: '01', tags: [{tagName: b}], other: {tagName: c}}
    holds: result.spec.b_key.day == 2 and result.spec.a == 1 and result.any.tag_name == 'a' and result.tags[0].tag_name == 'b'
---
about: Properties beside a oneOf, and a oneOf inside an allOf, belong to each variant.
openapi: 3.1.0
schemas:
  Card: {type: object, required: [cardNumber], properties: {cardNumber: {type: string}}}
  Bank: {type: object, required: [iban], properties: {iban: {type: string}}}
  Thing:
    type: object
    properties:
      beside: {properties: {madeOn: {type: string, format: date}}, oneOf: [{$ref: '#/components/schemas/Card'}, {$ref: '#/components/schemas/Bank'}]}
      inside: {allOf: [{properties: {sumDue: {type: integer}}}, {oneOf: [{$ref: '#/components/schemas/Card'}, {$ref: '#/components/schemas/Bank'}]}]}
      either: {type: object, properties: {aKey: {type: string}, bKey: {type: string}}, oneOf: [{required: [aKey]}, {required: [bKey]}]}
calls:
  - echo: {beside: {madeOn: '2024-01-02', iban: x}, inside: {sumDue: 3, cardNumber: '4'}, either: {bKey: b}}
    holds: (result.beside.made_on.day, result.beside.iban, result.inside.sum_due, result.inside.card_number, result.either.b_key) == (2, 'x', 3, '4', 'b')
---
about: A union of scalars, lists and objects converts nothing.
openapi: 3.1.0
schemas:
  Part: {type: object, properties: {partId: {type: string}}}
  Thing:
    type: array
    items:
      anyOf:
        - {type: string, format: date-time}
        - {type: boolean}
        - {type: number}
        - {type: integer}
        - {type: string}
        - {type: array, items: {type: integer}}
        - {type: array, items: {$ref: '#/components/schemas/Part'}}
        - $ref: '#/components/schemas/Part'
        - {type: 'null'}
calls:
  - echo: [1, 0, true, 1.5, '1', 'true', '', '2024', [], [1], [{partId: a}], {partId: b}, {}, null]
    holds: type(result[0]) is int and result[10][0].part_id == 'a' and result[11].part_id == 'b'
  - echo: []
---
about: A oneOf whose branches require nothing picks the one that knows the most of the data.
schemas:
  Short: {type: object, properties: {id: {type: string}}}
  Long: {type: object, properties: {id: {type: string}, note: {type: string}}}
  Counted: {type: object, properties: {id: {type: integer}}}
  Thing: {oneOf: [{$ref: '#/components/schemas/Short'}, {$ref: '#/components/schemas/Long'}, {$ref: '#/components/schemas/Counted'}]}
calls:
  - {echo: {id: a, note: b}, result_type: Long}
  - {echo: {id: 7}, result_type: Counted}
  - {echo: {id: a}, result_type: Short}
  - {echo: [unforeseen]}
---
about: Branches that differ only deep down, or by one property, or by a const, are told apart.
openapi: 3.1.0
schemas:
  Closed: {type: object, additionalProperties: false, required: [id], properties: {id: {type: string}}}
  Open: {type: object, required: [id], properties: {id: {type: string}, more: {}}}
  Words: {type: object, required: [data], properties: {data: {type: object, required: [text], properties: {text: {type: string}}}}}
  Sums: {type: object, required: [data], properties: {data: {type: object, required: [sum], properties: {sum: {type: integer}}}}}
  Good: {type: object, required: [ok], properties: {ok: {const: true}}}
  Bad: {type: object, required: [ok], properties: {ok: {const: false}}}
  Thing:
    oneOf:
      - oneOf: [{$ref: '#/components/schemas/Closed'}, {$ref: '#/components/schemas/Open'}]
      - $ref: '#/components/schemas/Words'
      - $ref: '#/components/schemas/Sums'
      - $ref: '#/components/schemas/Good'
      - $ref: '#/components/schemas/Bad'
calls:
  - {echo: {id: a, more: 1}, result_type: Open}
  - {echo: {id: a}, result_type: Closed}
  - {echo: {data: {sum: 1}}, result_type: Sums}
  - {echo: {ok: false}, result_type: Bad}
  - {echo: {ok: true}, result_type: Good}
---
about: An anyOf that several branches satisfy keeps the properties of all.
schemas:
  Named: {type: object, required: [name], properties: {name: {type: string}}}
  Aged: {type: object, required: [age], properties: {age: {type: integer}}}
  Thing: {anyOf: [{$ref: '#/components/schemas/Named'}, {$ref: '#/components/schemas/Aged'}]}
calls:
  - echo: {name: a, age: 3}
  - {echo: {age: 3}, result_type: Aged}
---
about: A discriminator without a mapping uses schema names, or the variants' own constants, in lists and maps too.
openapi: 3.1.0
schemas:
  Cat: {type: object, properties: {'@type': {type: string}}}
  dog_v2: {type: object, properties: {'@type': {type: string}}}
  Fish: {type: object, properties: {'@type': {const: fish}}}
  Pet:
    anyOf: [{$ref: '#/components/schemas/Cat'}, {$ref: '#/components/schemas/dog_v2'}, {$ref: '#/components/schemas/Fish'}, {type: 'null'}]
    discriminator: {propertyName: '@type'}
  Thing: {type: object, additionalProperties: {type: array, items: {$ref: '#/components/schemas/Pet'}}}
calls:
  - echo: {all: [{'@type': dog_v2}, {'@type': Cat}, {'@type': fish}, null, {'@type': [odd]}, {'@type': null}]}
    holds: "[type(each).__name__ for each in result['all'][:3]] == ['DogV2', 'Cat', 'Fish']"
---
about: A mapping may be partial, have numbers or booleans as values, or lead to another discriminated union.
schemas:
  One: {type: object, properties: {kind: {type: integer}}}
  Truth: {type: object, properties: {kind: {type: boolean}}}
  Plain: {type: object, properties: {kind: {type: string}}}
  Red: {type: object, properties: {kind: {type: string}, hue: {type: string}}}
  Blue: {type: object, properties: {kind: {type: string}, hue: {type: string}}}
  Lamp:
    oneOf: [{$ref: '#/components/schemas/Red'}, {$ref: '#/components/schemas/Blue'}]
    discriminator: {propertyName: hue, mapping: {r: Red, b: Blue}}
  Thing:
    oneOf: [{$ref: '#/components/schemas/Plain'}, {$ref: '#/components/schemas/One'}, {$ref: '#/components/schemas/Truth'}, {$ref: '#/components/schemas/Lamp'}]
    discriminator: {propertyName: kind, mapping: {'1': One, 'true': Truth, lamp: Lamp}}
calls:
  - {echo: {kind: 1}, result_type: One}
  - {echo: {kind: true}, result_type: Truth}
  - {echo: {kind: Plain}, result_type: Plain}
  - {echo: {kind: lamp, hue: b}, result_type: Blue}
---
about: A parent that lists its children in a oneOf, while they extend it, is no endless loop.
schemas:
  Thing:
    type: object
    required: [kind]
    properties: {kind: {type: string}, madeOn: {type: string, format: date}}
    oneOf: [{$ref: '#/components/schemas/Jar'}, {$ref: '#/components/schemas/Box'}]
    discriminator: {propertyName: kind, mapping: {jar: Jar, box: Box}}
  Jar: {allOf: [{$ref: '#/components/schemas/Thing'}, {properties: {lid: {type: boolean}}}]}
  Box: {allOf: [{$ref: '#/components/schemas/Thing'}, {properties: {inside: {$ref: '#/components/schemas/Thing'}}}]}
calls:
  - echo: {kind: box, madeOn: '2024-01-02', inside: {kind: jar, lid: true}}
    holds: type(result).__name__ == 'Box' and type(result.inside).__name__ == 'Jar' and result.made_on.day == 2
  - echo: {kind: crate, slats: 4}
---
about: A Swagger discriminator reaches grandchildren, by name or x-ms-discriminator-value, and a model sends its own.
swagger: '2.0'
schemas:
  Thing: {type: object, discriminator: kind, required: [kind], properties: {kind: {type: string}}}
  Fish: {allOf: [{$ref: '#/definitions/Thing'}], properties: {finCount: {type: integer}}}
  Shark: {x-ms-discriminator-value: '#big.shark', allOf: [{$ref: '#/definitions/Fish'}], properties: {prey: {$ref: '#/definitions/Fish'}}}
calls:
  - echo: {kind: '#big.shark', prey: {kind: '#big.shark', finCount: 2}}
    holds: type(result).__name__ == type(result.prey).__name__ == 'Shark'
  - {echo: {kind: Thing}, result_type: Thing}
  - {echo: {kind: Whale, spout: 1}, result_type: Thing}
  - {echo: {kind: Fish, finCount: 1}, args: {body: {$python: models.Fish(fin_count=1)}}, result_type: Fish}
---
about: OpenAPI 3.2's defaultMapping takes a missing or unknown discriminator value.
openapi: 3.2.0
schemas:
  Bell: {type: object, properties: {kind: {type: string}}}
  Other: {type: object, properties: {kind: {type: string}}}
  Thing:
    oneOf: [{$ref: '#/components/schemas/Bell'}, {$ref: '#/components/schemas/Other'}]
    discriminator: {propertyName: kind, defaultMapping: Other}
calls:
  - {echo: {kind: horn}, result_type: Other}
  - {echo: {}, result_type: Other}
  - {echo: {kind: Bell}, result_type: Bell}
---
about: Recursion through unions, bare lists and required properties round-trips.
openapi: 3.1.0
schemas:
  Json: {oneOf: [{type: string}, {type: number}, {type: 'null'}, {type: array, items: {$ref: '#/components/schemas/Json'}}, {type: object, additionalProperties: {$ref: '#/components/schemas/Json'}}]}
  Nest: {type: array, items: {$ref: '#/components/schemas/Nest'}}
  Maps: {type: object, additionalProperties: {$ref: '#/components/schemas/Maps'}}
  All: {type: object, required: [and], properties: {and: {type: array, items: {$ref: '#/components/schemas/Rule'}}}}
  Not: {type: object, required: [not], properties: {not: {$ref: '#/components/schemas/Rule'}}}
  Rule: {oneOf: [{$ref: '#/components/schemas/All'}, {$ref: '#/components/schemas/Not'}, {type: string}]}
  Thing:
    type: object
    required: [next]
    properties: {next: {$ref: '#/components/schemas/Thing'}, json: {$ref: '#/components/schemas/Json'}, nest: {$ref: '#/components/schemas/Nest'}, maps: {$ref: '#/components/schemas/Maps'}, rule: {$ref: '#/components/schemas/Rule'}}
calls:
  - echo: {next: {next: null}, json: {a: [1, {b: null}]}, nest: [[], [[]]], maps: {a: {b: {}}}, rule: {and: [{not: {not: x}}]}}
    holds: result.rule.and_[0].not_.not_ == 'x'
---
about: Values of the wrong type, at any depth and at the top, are returned as they came.
schemas:
  Thing:
    type: object
    properties:
      count: {type: integer}
      label: {type: string}
      flag: {type: boolean}
      ratio: {type: number}
      day: {type: string, format: date}
      at: {type: string, format: date-time}
      blob: {type: string, format: byte}
      uid: {type: string, format: uuid}
      link: {type: string, format: uri}
      list: {type: array, items: {type: string}}
      part: {type: object, properties: {a: {type: integer}}}
      map: {type: object, additionalProperties: {type: integer}}
      state: {type: string, enum: [open, shut]}
calls:
  - echo: {count: '7', label: 7, flag: 1, ratio: '1.5', day: '0000-00-00', at: '', blob: 'not base64!', uid: nope, link: 'a b', list: one, part: [], map: [], state: 3}
  - echo: {count: 1.5, label: {a: 1}, flag: 'false', ratio: true, day: '2024-01-02T03:04:05Z', at: 1700000000, blob: 5, list: {a: 1}, part: text, map: {a: b}, state: [open]}
  - echo: [1]
  - {operation: save_thing, response: {status: 200, json: text}, result: text}
  - {operation: save_thing, response: {status: 200, content: 'null', headers: {content-type: application/json}}, result: null}
---
about: Constraints are the service's to check, and formats keep their text.
schemas:
  Thing:
    type: object
    maxProperties: 1
    properties:
      code: {type: string, pattern: '^(?<!x)\p{L}{2}$', maxLength: 2}
      size: {type: integer, minimum: 1, exclusiveMinimum: true, multipleOf: 5, format: int32}
      set: {type: array, uniqueItems: true, minItems: 9, items: {type: string}}
      uid: {type: string, format: uuid}
      link: {type: string, format: uri}
      mail: {type: string, format: email}
      pin: {type: string, format: password}
      money: {type: string, format: decimal}
      big: {type: string, format: int64}
      clock: {type: string, format: time}
      odd: {type: integer, format: date-time}
calls:
  - echo: {code: '123', size: -3, set: [b, a, b], uid: 0A1B2C3D-0000-0000-0000-00000000000F, link: 'HTTP://Example.test', mail: nobody, pin: '12', money: '1.10', big: '9007199254740993', clock: '07:08:09.5Z', odd: 5}
---
about: Large integers, whole floats and small fractions keep their value.
schemas:
  Thing: {type: object, properties: {id: {type: integer, format: int64}, amount: {type: number}, single: {type: number, format: float}}}
calls:
  - echo: {id: 9223372036854775807, amount: 9007199254740993, single: 0.1}
    request: {content: '{"id":9223372036854775807,"amount":9007199254740993,"single":0.1}'}
  - echo: {id: 123456789012345678901234567890, amount: 1.0e-12}
  - {operation: save_thing, args: {body: {amount: {$python: "decimal.Decimal('1.25')"}}}, request: {json: {amount: 1.25}}}
---
about: Dates, durations and bytes go back in their own text, and Python's own values are written properly.
schemas:
  Thing:
    type: object
    properties:
      at: {type: array, items: {type: string, format: date-time}}
      day: {type: string, format: date}
      span: {type: string, format: duration}
      blob: {type: string, format: byte}
      byDay: {type: object, additionalProperties: {type: string, format: date}}
calls:
  - echo: {at: ['2024-05-06T07:08:09', '2024-05-06 07:08:09Z', '2024-05-06t07:08:09z', '2016-12-31T23:59:61Z.', '2024-05-06T07:08:09+0530', '2024-05-06', '9999-12-31T23:59:59.9999999Z'], span: P1Y2M, blob: aGk=, byDay: {a: '2024-02-29'}}
    holds: result.blob == b'hi' and result.by_day['a'].day == 29 and result.at[-1].year == 9999
  - operation: save_thing
    args: {body: {$python: "models.Thing(at=[datetime.datetime(2024, 5, 6, tzinfo=datetime.UTC)], day=datetime.date(33, 1, 2), span=datetime.timedelta(minutes=90), blob=b'\\xfb\\xff')"}}
    request: {json: {at: ['2024-05-06T00:00:00Z'], day: '0033-01-02', span: PT1H30M, blob: +/8=}}
  - operation: save_thing
    args: {body: {blob: {$bytes: hi}, day: {$python: "datetime.date(2024, 1, 2)"}}}
    request: {json: {blob: aGk=, day: '2024-01-02'}}
---
about: Enums of any type, mixed, empty, repeated or alike but for case and sign, keep each value.
openapi: 3.1.0
schemas:
  Sort: {type: string, enum: [name, -name, +name, Name, NAME, '', ' ', '1', '1.0', None, mro, value, _x_, __x__, 日本, '>=', '<=', name]}
  Thing:
    type: object
    properties:
      sorts: {type: array, items: {$ref: '#/components/schemas/Sort'}}
      levels: {type: array, items: {type: integer, enum: [-1, 0, 1]}}
      rates: {type: array, items: {type: number, enum: [0.5, 1, 1.5]}}
      mixed: {type: array, items: {enum: [1, '1', true, null, {a: 1}, [2]]}}
      flag: {type: boolean, enum: [true]}
      none: {type: string, enum: []}
      only: {enum: [null]}
      wrong: {type: string, enum: [1, 2]}
      titled: {oneOf: [{const: a, title: First}, {const: b, title: Second}]}
calls:
  - echo: {sorts: [name, -name, +name, Name, NAME, '', ' ', '1', '1.0', None, mro, value, _x_, __x__, 日本, '>=', '<=', new], levels: [-1, 0, 1, true, 7], rates: [1, 1.5, 9.5], mixed: [1, '1', true, null, {a: 1}, [2]], flag: false, none: x, only: null, wrong: '1', titled: c}
    holds: len(models.Sort) == 17
  - {operation: save_thing, response: {status: 200, json: {}}, args: {body: {sorts: {$python: 'list(models.Sort)[:2]'}}}, request: {json: {sorts: [name, -name]}}}
---
about: A top-level enum or scalar is sent as JSON and returned, listed or not.
schemas:
  Thing: {type: string, enum: [open, shut]}
calls:
  - echo: open
  - echo: ajar
  - echo: ''
---
about: Defaults of required, nested, referenced or ill-typed properties are never invented, in either direction.
openapi: 3.1.0
schemas:
  Mode: {type: string, enum: [a, b], default: a}
  Thing:
    type: object
    required: [size]
    default: {size: 1}
    properties:
      size: {type: integer, default: 5}
      mode: {$ref: '#/components/schemas/Mode', default: b}
      fixed: {const: x}
      part: {type: object, default: {on: true}, properties: {'on': {type: boolean, default: 'yes'}}}
      at: {type: string, format: date-time, default: now}
      list: {type: array, items: {type: integer}, default: none}
      text: {type: string, default: null}
calls:
  - echo: {part: {}}
  - {echo: {size: 5}, args: {body: {$python: models.Thing(size=5)}}}
---
about: A required constant that a response lacks, or plain data leaves out, is not invented.
openapi: 3.1.0
schemas:
  Thing: {type: object, required: [object], properties: {object: {const: thing}, id: {type: string}}}
calls:
  - {operation: save_thing, response: {status: 200, json: {id: a}}, result: {id: a}}
  - echo: {object: other}
---
about: readOnly and writeOnly count when nested, inherited or beside a reference, and a fetched model can be sent back.
schemas:
  Id: {type: string}
  Base: {type: object, required: [id], properties: {id: {$ref: '#/components/schemas/Id', readOnly: true}}}
  Thing:
    allOf:
      - $ref: '#/components/schemas/Base'
      - {required: [pin], properties: {pin: {type: string, writeOnly: true}, parts: {type: array, items: {$ref: '#/components/schemas/Base'}}}}
calls:
  - operation: save_thing
    args: {body: {$python: "models.Thing(pin='1', parts=[models.Base()])"}}
    request: {json: {pin: '1', parts: [{}]}}
    response: {status: 200, json: {id: a, pin: '1', parts: [{id: b}]}}
    result: {id: a, pin: '1', parts: [{id: b}]}
---
about: Null is kept in maps, lists, unknown fields and x-nullable properties, through models too.
swagger: '2.0'
schemas:
  Thing:
    type: object
    properties:
      note: {type: string, x-nullable: true}
      map: {type: object, additionalProperties: {type: string}}
      rows: {type: array, items: {type: array, items: {$ref: '#/definitions/Thing'}}}
calls:
  - echo: {note: null, map: {a: null}, rows: [null, [null, {note: null}]], later: null}
  - {echo: {note: null}, args: {body: {$python: models.Thing(note=None)}}}
  - {echo: {}, args: {body: {$python: models.Thing()}}}
---
about: Pattern properties, property names, conditions, not and unevaluated properties lose no data.
openapi: 3.1.0
schemas:
  Thing:
    properties:
      byPattern: {type: object, patternProperties: {'^x-': {type: integer}, '^y-': {type: string}}, additionalProperties: false}
      byName: {type: object, propertyNames: {enum: [a]}, unevaluatedProperties: {type: integer}}
      either: {if: {properties: {a: {const: 1}}}, then: {properties: {b: {type: string}}}, else: {required: [c]}, dependentRequired: {a: [b]}}
      other: {not: {type: string}}
      never: false
      bare: {type: [object, array, string], properties: {aKey: {type: string}}, items: {type: integer}}
      text: {type: string, contentEncoding: base64, contentMediaType: image/png}
    required: [undeclared]
calls:
  - echo: {byPattern: {x-a: 1, y-b: c, z: []}, byName: {a: 1}, either: {a: 1, b: c}, other: 5, never: 1, bare: {aKey: a}, text: aGk=, undeclared: 1}
  - echo: {bare: [1]}
---
about: Unknown fields named like the model's own machinery are kept, in variants and lists too.
schemas:
  Thing: {type: array, items: {type: object, properties: {partCode: {type: string}, class: {type: string}}}}
calls:
  - echo: [{part_code: b, partCode: a, class_: c, class: d, to_dict: 1, __class__: 2, __dict__: 3, model_fields_set: 4, additional_properties: 5, self: 6, '': 7, __pydantic_extra__: 8}]
    holds: result[0].part_code == 'a' and result[0].class_ == 'd'
  - echo: [{part_code: b, class_: c}]
    holds: result[0].part_code is None
