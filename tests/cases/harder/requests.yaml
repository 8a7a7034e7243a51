about: Matrix-style path values carry their names, and empty ones only that.
paths:
  /things/{one}/{codes}/{each}/{span}/cars{pairs}:
    get:
      operationId: getThing
      parameters:
        - {name: one, in: path, required: true, style: matrix, schema: {type: string}}
        - {name: codes, in: path, required: true, style: matrix, schema: &list {type: array, items: {type: string}}}
        - {name: each, in: path, required: true, style: matrix, explode: true, schema: *list}
        - {name: span, in: path, required: true, style: matrix, schema: &span {type: object, properties: {first: {type: integer}, isLast: {type: boolean}}}}
        - {name: pairs, in: path, required: true, style: matrix, explode: true, schema: *span}
calls:
  - operation: get_thing
    args: {one: a;b=c, codes: [b, c], each: [d, e], span: {first: 1, isLast: true}, pairs: {first: 0, isLast: false}}
    request: {path: '/things/;one=a%3Bb%3Dc/;codes=b,c/;each=d;each=e/;span=first,1,isLast,true/cars;first=0;isLast=false'}
---
about: Path values that are booleans, zero, dates, floats or JSON use their wire text, and literals and slashes stay as written.
paths:
  /Things('{key}')/{flag}/{count}/{at}/{ratio}/{doc}/a%20b/@me/$value/:
    get:
      operationId: getThing
      parameters:
        - {name: key, in: path, required: true, schema: {type: string, format: uuid}}
        - {name: flag, in: path, required: true, schema: {type: boolean}}
        - {name: count, in: path, required: true, schema: {type: integer, default: 5}}
        - {name: at, in: path, required: true, schema: {type: string, format: date-time}}
        - {name: ratio, in: path, required: true, schema: {type: number}}
        - {name: doc, in: path, required: true, content: {application/json: {schema: {type: object}}}}
  /a//b/é: {get: {operationId: getOdd}}
  /search?kind=all&raw: {get: {operationId: search, parameters: [{name: q, in: query, schema: {type: string}}]}}
  /: {get: {operationId: getRoot}}
client: {base_url: 'http://api.example.test/base/'}
calls:
  - operation: get_thing
    args: {key: {$python: uuid.UUID(int=1)}, flag: false, count: 0, at: {$python: 'datetime.datetime(2024, 1, 2, tzinfo=datetime.UTC)'}, ratio: -1.5, doc: {a: 1}}
    request: {path: "/base/Things('00000000-0000-0000-0000-000000000001')/false/0/2024-01-02T00%3A00%3A00Z/-1.5/%7B%22a%22%3A1%7D/a%20b/@me/$value/"}
  - {operation: get_odd, request: {path: /base/a//b/%C3%A9}}
  - {operation: search, args: {q: a}, request: {raw_query: kind=all&raw&q=a}}
  - {operation: get_root, request: {path: /base/}}
---
about: Query objects are spread by default and joined when not exploded, in each style.
paths:
  /things:
    get:
      operationId: listThings
      parameters:
        - {name: spread, in: query, schema: &span {type: object, properties: {minSize: {type: integer}, tags: {type: array, items: {type: string}}, isOn: {type: boolean}}}}
        - {name: joined, in: query, explode: false, schema: *span}
        - {name: piped, in: query, style: pipeDelimited, explode: false, schema: *span}
        - {name: free, in: query, schema: {type: object, additionalProperties: true}}
        - {name: each, in: query, style: spaceDelimited, explode: true, schema: {type: array, items: {type: boolean}}}
        - {name: comma, in: query, explode: false, schema: {type: array, items: {type: string}}}
        - {name: either, in: query, schema: {oneOf: [{type: string}, {type: array, items: {type: string}}]}}
calls:
  - operation: list_things
    args: {spread: {minSize: 0, tags: [a, b]}, joined: {minSize: 1, isOn: false}, piped: {minSize: 2}, free: {Any-Key: x, gone: null}, each: [true, false], either: abc}
    request: {query: [[minSize, '0'], [tags, a], [tags, b], [joined, 'minSize,1,isOn,false'], [piped, minSize|2], [Any-Key, x], [each, 'true'], [each, 'false'], [either, abc]]}
  - {operation: list_things, args: {comma: ['a,b', c]}, request: {raw_query: 'comma=a%2Cb,c'}}
  - {operation: list_things, args: {either: [a, b], spread: {}, comma: null}, request: {query: [[either, a], [either, b]]}}
---
about: A deepObject nests, needs no explode, and takes a model; JSON content works in headers and cookies too.
openapi: 3.1.0
paths:
  /things:
    get:
      operationId: listThings
      parameters:
        - {name: where, in: query, style: deepObject, schema: {$ref: '#/components/schemas/Where'}}
        - {name: text, in: query, content: {application/json: {schema: {type: string}}}}
        - {name: plain, in: query, content: {text/plain: {schema: {type: string}}}}
        - {name: X-Where, in: header, content: {application/json: {schema: {$ref: '#/components/schemas/Where'}}}}
        - {name: prefs, in: cookie, content: {application/json: {schema: {type: object}}}}
schemas:
  Where: {type: object, properties: {madeOn: {type: string, format: date}, size: {type: object, properties: {gte: {type: integer}}}, name: {type: string}}}
calls:
  - operation: list_things
    args: {where: {$python: "models.Where(made_on=datetime.date(2024, 1, 2), size={'gte': 0})"}, text: a, plain: b, x_where: {size: {gte: 1}}, prefs: {a: 1}}
    request:
      query: [['where[madeOn]', '2024-01-02'], ['where[size][gte]', '0'], [text, '"a"'], [plain, b]]
      headers: {x-where: '{"size":{"gte":1}}', cookie: prefs=%7B%22a%22%3A1%7D}
  - {operation: list_things, args: {x_where: {name: é}}, request: {headers: {x-where: '{"name":"\u00e9"}'}}}
---
about: Booleans, instants, numbers and reserved characters have their wire text in a query.
paths:
  /things:
    get:
      operationId: listThings
      parameters:
        - {name: flag, in: query, allowEmptyValue: true, schema: {type: boolean}}
        - {name: since, in: query, schema: {type: string, format: date-time}}
        - {name: ratio, in: query, schema: {type: number}}
        - {name: link, in: query, allowReserved: true, schema: {type: string}}
        - {name: level, in: query, schema: {type: integer, enum: [0, 1]}}
        - {name: blob, in: query, schema: {type: string, format: byte}}
calls:
  - {operation: list_things, args: {flag: false, since: '2024-01-02T03:04:05+05:30', ratio: 2, level: 0, blob: {$bytes: '>>>'}}, request: {query: [[flag, 'false'], [since, '2024-01-02T03:04:05+05:30'], [ratio, '2'], [level, '0'], [blob, Pj4+]]}}
  - {operation: list_things, args: {since: {$python: 'datetime.datetime(2024, 1, 2, tzinfo=datetime.UTC)'}, ratio: 0.001}, request: {query: [[since, '2024-01-02T00:00:00Z'], [ratio, '0.001']]}}
  - {operation: list_things, args: {link: 'a/b:c?d,e%2F f&g#h'}, request: {raw_query: 'link=a/b:c?d,e%2F%20f%26g%23h'}}
---
about: Headers take booleans, dates and empty text, cookies are joined and escaped, and Accept and Authorization parameters need no argument.
paths:
  /things:
    get:
      operationId: listThings
      security: [{session: []}]
      parameters:
        - {name: Accept, in: header, required: true, schema: {type: string}}
        - {name: Authorization, in: header, required: true, schema: {type: string}}
        - {name: X-Flag, in: header, schema: {type: boolean}}
        - {name: X-Day, in: header, schema: {type: string, format: date}}
        - {name: X-Text, in: header, schema: {type: string}}
        - {name: User-Agent, in: header, schema: {type: string}}
        - {name: count, in: cookie, schema: {type: integer}}
        - {name: ids, in: cookie, explode: false, schema: {type: array, items: {type: integer}}}
        - {name: text, in: cookie, schema: {type: string}}
      responses: {'200': {description: OK, content: {application/vnd.a+json: {}}}}
components: {securitySchemes: {session: {type: apiKey, in: cookie, name: SID}}}
client: {session: a=b}
calls:
  - operation: list_things
    args: {x_flag: false, x_day: {$python: 'datetime.date(2024, 1, 2)'}, x_text: '', user_agent: mine, count: 0, ids: [1, 2], text: a; b}
    request: {headers: {x-flag: 'false', x-day: '2024-01-02', x-text: '', user-agent: mine, accept: application/vnd.a+json, cookie: 'ids=1,2; count=0; text=a%3B%20b; SID=a=b'}}
  - {operation: list_things, args: {x_text: 'a b/c%"d"'}, request: {headers: {x-text: 'a b/c%"d"', cookie: SID=a=b}}}
---
about: Empty, false, zero and text bodies are sent as JSON, on any method, and an omitted one has no content type.
paths:
  /things:
    get: {operationId: findThings, requestBody: &any {content: {application/json: {schema: {}}}}}
    delete: {operationId: dropThings, requestBody: *any}
    post: {operationId: addText, requestBody: {content: {'application/json; charset=utf-8': {schema: {type: string}}}}}
    put: {operationId: putBare, requestBody: {content: {application/json: {}}}}
    patch: {operationId: editThings, requestBody: {content: {application/json-patch+json: {schema: {type: array, items: {type: object, properties: {op: {type: string}, value: {}}}}}}}}
calls:
  - {operation: find_things, args: {body: {}}, request: {method: GET, json: {}}}
  - {operation: drop_things, args: {body: []}, request: {method: DELETE, json: []}}
  - {operation: drop_things, args: {body: false}, request: {content: 'false'}}
  - {operation: drop_things, args: {body: 0}, request: {content: '0'}}
  - {operation: drop_things, request: {content: '', headers: {content-type: null}}}
  - {operation: add_text, args: {body: 'é "a"'}, request: {json: 'é "a"', headers: {content-type: application/json}}}
  - {operation: add_text, args: {body: ''}, request: {content: '""'}}
  - {operation: put_bare, args: {body: {a: 1}}, request: {json: {a: 1}}}
  - {operation: edit_things, args: {body: [{op: add, value: null}]}, request: {json: [{op: add, value: null}], headers: {content-type: application/json-patch+json}}}
---
about: A required body that may be null is sent as null.
openapi: 3.1.0
paths:
  /owner:
    put: {operationId: setOwner, requestBody: {required: true, content: {application/json: {schema: {type: [string, 'null']}}}}}
calls:
  - {operation: set_owner, args: {body: null}, request: {content: 'null', headers: {content-type: application/json}}}
---
about: Of several media types JSON is the default, a range is made concrete, and the others can be chosen.
paths:
  /things:
    post:
      operationId: addThing
      requestBody:
        content:
          application/xml: &thing {schema: {type: object, properties: {aKey: {type: string}}}}
          application/x-www-form-urlencoded: *thing
          application/*+json: *thing
          text/json: *thing
          application/json: *thing
    put: {operationId: putAny, requestBody: {content: {'*/*': *thing}}}
    patch: {operationId: editXml, requestBody: {content: {application/xml: *thing}}}
  /images:
    put: {operationId: putImage, requestBody: {content: {image/png: {}}}}
    post: {operationId: addRows, requestBody: {content: {text/csv: {schema: {type: string, format: binary}}}}}
    patch: {operationId: addCount, requestBody: {content: {text/plain: {schema: {type: integer}}}}}
calls:
  - {operation: add_thing, args: {body: {aKey: a}}, request: {json: {aKey: a}, headers: {content-type: application/json}}}
  - {operation: add_thing, args: {body: {aKey: a}, content_type: application/x-www-form-urlencoded}, request: {form: [[aKey, a]]}}
  - {operation: put_any, args: {body: {aKey: a}}, request: {json: {aKey: a}, headers: {content-type: application/json}}}
  - {operation: edit_xml, args: {body: <a>é</a>}, request: {content: <a>é</a>, headers: {content-type: application/xml}}}
  - {operation: put_image, args: {body: {$python: "io.BytesIO(b'png')"}}, request: {content: png, headers: {content-type: image/png, content-length: '3'}}}
  - {operation: put_image, args: {body: {$bytes: ''}}, request: {content: '', headers: {content-type: image/png}}}
  - {operation: add_rows, args: {body: {$bytes: 'a,b'}}, request: {content: 'a,b', headers: {content-type: text/csv}}}
  - {operation: add_count, args: {body: 0}, request: {content: '0'}}
---
about: Multipart objects are JSON parts, scalars are text, and a form with no file is still multipart.
openapi: 3.1.0
paths:
  /uploads:
    post:
      operationId: addUpload
      requestBody:
        content:
          multipart/form-data:
            schema:
              allOf:
                - properties:
                    meta: {type: object, properties: {madeOn: {type: string, format: date}}}
                    rows: {type: array, items: {type: object}}
                    tags: {type: array, items: {type: string}}
                    ids: {type: array, items: {type: integer}}
                - properties:
                    flag: {type: boolean}
                    note: {type: [string, 'null']}
                    scan: {type: string, contentMediaType: image/png}
                    maybe: {anyOf: [{type: string, format: binary}, {type: 'null'}]}
                    raw: {}
                    page: {type: string}
            encoding: {ids: {contentType: application/json}, page: {contentType: text/html}}
calls:
  - operation: add_upload
    args: {body: {meta: {madeOn: '2024-01-02'}, rows: [{a: 1}, {a: 2}], tags: [a, é], ids: [1, 2], flag: false, note: null, page: <p>, extra: 1}}
    request:
      headers: {content-type: multipart/form-data}
      parts:
        - {name: meta, content: '{"madeOn":"2024-01-02"}', content_type: application/json, filename: null}
        - {name: rows, content: '{"a":1}', content_type: application/json}
        - {name: rows, content: '{"a":2}'}
        - {name: tags, content: a, content_type: text/plain}
        - {name: tags, content: é}
        - {name: ids, content: '[1,2]', content_type: application/json}
        - {name: flag, content: 'false'}
        - {name: page, content: <p>, content_type: text/html}
        - {name: extra, content: '1'}
  - operation: add_upload
    args: {body: {scan: {$bytes: a}, maybe: {$python: "('b.txt', b'b')"}, raw: {$bytes: c}}}
    request:
      parts:
        - {name: scan, content: a, content_type: image/png}
        - {name: maybe, content: b, filename: b.txt}
        - {name: raw, content: c, content_type: application/octet-stream}
---
about: A form's objects are JSON unless given a style, and its dates, nulls, bytes and unknown fields have their wire text.
paths:
  /things:
    post:
      operationId: addThing
      requestBody:
        content:
          application/x-www-form-urlencoded; charset=utf-8:
            schema: {$ref: '#/components/schemas/Form'}
            encoding: {spread: {explode: true}, deep: {style: deepObject}, piped: {style: pipeDelimited, explode: false}}
schemas:
  Form:
    type: object
    properties: {doc: {type: object}, spread: {type: object}, deep: {type: array, items: {type: object}}, piped: {type: array, items: {type: integer}}, day: {type: string, format: date}, note: {type: string, nullable: true}, blob: {type: string, format: byte}}
calls:
  - operation: add_thing
    args: {body: {doc: {a: 1}, spread: {b: 2}, deep: [{c: true}], piped: [1, 2], day: {$python: 'datetime.date(2024, 1, 2)'}, note: null, blob: {$bytes: '>>>'}, more: ''}}
    request: {form: [[doc, '{"a":1}'], [b, '2'], ['deep[0][c]', 'true'], [piped, 1|2], [day, '2024-01-02'], [blob, Pj4+], [more, '']]}
---
about: Optional security still sends a credential that is there, and OAuth2, OpenID Connect and other schemes send theirs.
security: [{}, {oauth: [read]}]
paths:
  /a: {get: {operationId: getA}}
  /b: {get: {operationId: getB, security: [{OpenID: []}]}}
  /c: {get: {operationId: getC, security: [{missing: [], api-key: []}, {Token Auth: []}]}}
  /d: {get: {operationId: getD, security: [{api-key: []}]}}
  /e: {get: {operationId: getE, security: [{missing: []}]}}
  /f: {get: {operationId: getF, security: [{basic: []}]}}
  /g: {get: {operationId: getG, security: [{}]}}
components:
  securitySchemes:
    oauth: {type: oauth2, flows: {clientCredentials: {tokenUrl: /token, scopes: {read: Read}}}}
    OpenID: {type: openIdConnect, openIdConnectUrl: /known}
    missing: {type: apiKey, in: query, name: m}
    api-key: {type: apiKey, in: header, name: Authorization}
    Token Auth: {type: http, scheme: Token}
    basic: {type: http, scheme: BASIC}
client: {oauth: a, open_id: b, token_auth: c, api_key: Key d, basic: [é, '']}
calls:
  - {operation: get_a, request: {headers: {authorization: Bearer a}}}
  - {operation: get_b, request: {headers: {authorization: Bearer b}}}
  - {operation: get_c, request: {query: [], headers: {authorization: Token c}}}
  - {operation: get_d, request: {headers: {authorization: Key d}}}
  - {operation: get_e, request: {query: [], headers: {authorization: null}}}
  - {operation: get_f, request: {headers: {authorization: Basic w6k6}}}
  - {operation: get_g, request: {headers: {authorization: null}}}
---
about: Server variables can be set, and a path's servers, with variables of their own or relative, override the API's.
servers: [{url: '{scheme}://{region}.example.test:{port}/{basePath}', variables: {scheme: {default: https}, region: {default: eu}, port: {default: 8443}, basePath: {default: api/v1}}}]
paths:
  /a: {get: {operationId: getA, servers: []}}
  /b:
    servers: [{url: 'https://files.example.test/{bucket}/', variables: {bucket: {default: main}}}]
    get: {operationId: getB}
    put: {operationId: putB, servers: [{url: /v2}]}
client: {base_url: null, region: us}
calls:
  - {operation: get_a, request: {url: 'https://us.example.test:8443/api/v1/a'}}
  - {operation: get_b, request: {url: 'https://files.example.test/main/b'}}
  - {operation: put_b, request: {url: 'https://us.example.test:8443/v2/b'}}
---
about: A base_url replaces the server with its base path, and keeps its own path and query.
servers: [{url: /api/v3}]
paths:
  /things:batch: {get: {operationId: getThings, parameters: [{name: a, in: query, schema: {type: string}}]}}
client: {base_url: 'http://api.example.test/proxy?tenant=t'}
calls:
  - {operation: get_things, args: {a: b}, request: {url: 'http://api.example.test/proxy/things:batch?tenant=t&a=b'}}
---
about: Nested Swagger arrays use each level's collection format, in paths too.
swagger: '2.0'
paths:
  /things/{ids}:
    get:
      operationId: listThings
      parameters:
        - {name: ids, in: path, required: true, type: array, items: {type: string}, collectionFormat: ssv}
        - {name: grid, in: query, type: array, collectionFormat: pipes, items: {type: array, items: {type: integer}}}
        - {name: rows, in: query, type: array, collectionFormat: multi, items: {type: array, collectionFormat: pipes, items: {type: integer}}}
        - {name: flags, in: header, type: array, items: {type: boolean}}
calls:
  - operation: list_things
    args: {ids: [a, b], grid: [[1, 2], [3]], rows: [[1, 2], [3]], flags: [true, false]}
    request: {path: /things/a%20b, query: [[grid, '1,2|3'], [rows, 1|2], [rows, '3']], headers: {flags: 'true,false'}}
