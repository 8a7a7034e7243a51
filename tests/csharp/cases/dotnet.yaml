about: System.Uri changes nothing in a value, whatever it would unescape, trim or take for a slash.
paths:
  /files/{name}/x:
    get:
      operationId: getFile
      parameters:
        - {name: name, in: path, required: true, schema: &s {type: string}}
        - {name: q, in: query, schema: *s}
  /a b/é/{name}:
    get: {operationId: getLast, parameters: [{name: name, in: path, required: true, schema: *s}]}
calls:
  - {operation: get_file, args: {name: 'a\b', q: 'a\b'}, request: {path: /files/a%5Cb/x, raw_query: q=a%5Cb}}
  - {operation: get_file, args: {name: '%41', q: '%41'}, request: {path: /files/%2541/x, raw_query: q=%2541}}
  - {operation: get_file, args: {name: a.., q: ' '}, request: {path: /files/a../x, raw_query: q=%20}}
  - {operation: get_file, args: {name: 😀, q: "\u200e"}, request: {path: /files/%F0%9F%98%80/x, raw_query: q=%E2%80%8E}}
  - {operation: get_file, args: {name: "e\u0301", q: "\0"}, request: {path: /files/e%CC%81/x, raw_query: q=%00}}
  - {operation: get_last, args: {name: 'a '}, request: {path: /a%20b/%C3%A9/a%20}}
---
about: Headers go as they are, even those that .NET parses or keeps with the content.
paths:
  /things:
    get:
      operationId: getThing
      parameters: &headers
        - {name: Content-Language, in: header, schema: &s {type: string}}
        - {name: Content-MD5, in: header, schema: *s}
        - {name: Expires, in: header, schema: *s}
        - {name: If-Match, in: header, schema: *s}
        - {name: Range, in: header, schema: *s}
        - {name: User-Agent, in: header, schema: *s}
    put:
      operationId: putThing
      parameters: *headers
      requestBody: {content: {application/json: {schema: {type: object}}}}
calls:
  - operation: get_thing
    args: {content_language: 'de,en', content_md5: no base64, expires: '0', if_match: unquoted, range: items=0-4, user_agent: 'a (b'}
    request: &sent
      headers: {content-language: 'de,en', content-md5: no base64, expires: '0', if-match: unquoted, range: items=0-4, user-agent: 'a (b'}
  - operation: put_thing
    args: {content_language: 'de,en', content_md5: no base64, expires: '0', if_match: unquoted, range: items=0-4, user_agent: 'a (b', body: {}}
    request: *sent
---
about: Numbers, flags and times are written as the wire has them, not as .NET prints them.
paths:
  /things:
    get:
      operationId: listThings
      parameters:
        - {name: n, in: query, schema: {type: number}}
        - {name: flags, in: query, explode: false, schema: {type: array, items: {type: boolean}}}
        - {name: at, in: query, schema: {type: string, format: date-time}}
        - {name: X-At, in: header, schema: {type: string, format: date-time}}
calls:
  - {operation: list_things, args: {n: -0.25, flags: [true, false]}, request: {query: [[n, '-0.25'], [flags, 'true,false']]}}
  - {operation: list_things, args: {n: 1000000000000000}, request: {query: [[n, '1000000000000000']]}}
  - {operation: list_things, args: {n: 0.0001}, request: {query: [[n, '0.0001']]}}
  - {operation: list_things, args: {at: '2024-01-02T03:04:05+05:30', x_at: '2024-01-02T03:04:05Z'}, request: {query: [[at, '2024-01-02T03:04:05+05:30']], headers: {x-at: '2024-01-02T03:04:05Z'}}}
---
about: Properties, schemas and values may have the names of C#'s keywords and of the runtime's members.
schemas:
  Task: {type: object, properties: {result: {type: string}}}
  String: {type: object, properties: {string: {type: string}}}
  Object: {type: string, enum: [value, Object, equals, to_string, 'null']}
  Thing:
    type: object
    properties:
      thing: {$ref: '#/components/schemas/Task'}
      string: {$ref: '#/components/schemas/String'}
      object: {$ref: '#/components/schemas/Object'}
      getType: &s {type: string}
      toJson: *s
      additionalProperties: *s
      value: *s
      Value: *s
      get_value: *s
calls:
  - echo: {thing: {result: a}, string: {string: b}, object: value, getType: c, toJson: d, additionalProperties: e, value: f, Value: g, get_value: h}
  - echo: {Value: only, Thing: unknown}
---
about: A charset is known under its usual other spellings.
paths:
  /note: {get: {operationId: getNote, responses: {'200': {content: {text/plain: {schema: {type: string}}}}}}}
calls:
  - {operation: get_note, response: {status: 200, content: {$python: "b'\\xe9'"}, headers: {content-type: text/plain; charset=latin-1}}, result: é}
  - {operation: get_note, response: {status: 200, content: {$python: "b'\\xe9'"}, headers: {content-type: text/plain; charset=ISO8859_1}}, result: é}
  - {operation: get_note, response: {status: 200, content: {$python: "b'\\x80'"}, headers: {content-type: text/plain; charset=windows-1252}}, result: €}
  - {operation: get_note, response: {status: 200, content: {$python: "'é'.encode('utf-16')"}, headers: {content-type: text/plain; charset=utf-16}}, result: é}
  - {operation: get_note, response: {status: 200, content: é, headers: {content-type: text/plain; charset=utf8}}, result: é}
---
about: A result's type takes in each media type and status, and an empty body is null even for a number.
paths:
  /things:
    get:
      operationId: getThing
      responses:
        '200':
          content:
            application/json: {schema: {type: array, items: {$ref: '#/components/schemas/Thing'}}}
            image/png: {}
            text/csv: {schema: {type: string}}
        '202': {content: {application/json: {schema: {type: integer}}}}
  /count:
    get: {operationId: getCount, responses: {'200': {content: {application/json: {schema: {type: integer}}}}, '204': {}}}
schemas: {Thing: {type: object, properties: {aKey: {type: string}}}}
calls:
  - {operation: get_thing, response: {status: 200, json: [{aKey: a}]}, holds: "result[0].a_key == 'a'"}
  - {operation: get_thing, response: {status: 200, content: '[]', headers: {content-type: image/png}}, result: {$bytes: '[]'}}
  - {operation: get_thing, response: {status: 200, content: '1', headers: {content-type: text/csv}}, result: '1'}
  - {operation: get_thing, response: {status: 202, json: 0}, result: 0}
  - {operation: get_count, result: null}
---
about: Responses may nest deeply, repeat a name, and write whole numbers with a point or an exponent.
schemas: {Thing: {type: object, properties: {count: {type: integer}, next: {$ref: '#/components/schemas/Thing'}, at: {type: string, format: date-time}}}}
calls:
  - {operation: save_thing, response: {status: 200, content: '{"count": 1, "count": 2.0}'}, result: {count: 2}}
  - {operation: save_thing, response: {status: 200, content: '{"count": 1e3}'}, result: {count: 1000}}
  - {operation: save_thing, response: {status: 200, content: {$python: "'{\"next\":' * 70 + '{}' + '}' * 70"}}, result_type: Thing}
  - {operation: save_thing, response: {status: 200, json: {at: '2024-05-06t07:08:09.123456789z'}}, holds: result.at.second == 9}
  - {operation: save_thing, response: {status: 200, json: {at: '0001-01-01T00:00:00Z'}}, holds: result.at.year == 1}
