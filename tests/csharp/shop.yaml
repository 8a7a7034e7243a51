openapi: 3.1.0
info: {title: Shop, version: "1"}
servers: [{url: "https://{region}.shop.test/v1", variables: {region: {default: eu}}}]
security: [{headerKey: []}, {queryKey: []}, {cookieKey: []}, {basic: []}, {digest: []}, {oauth: []}]
paths:
  /orders:
    get:
      operationId: Orders_List
      parameters:
        - {name: cursor, in: query, schema: {type: string}}
        - {name: since, in: query, schema: {type: string, format: date-time}}
        - {name: default, in: query, explode: false, schema: {type: array, items: {type: integer}}}
        - {name: filter, in: query, style: deepObject, schema: {type: object, additionalProperties: {type: string}}}
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema:
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Order"}}
                  next_cursor: {type: string}
    post:
      operationId: Orders_Create
      requestBody: &order
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Order"}}}
      responses:
        "201": &anOrder
          description: An order.
          content: {application/json: {schema: {$ref: "#/components/schemas/Order"}}}
  /orders/{orderId}:
    parameters: [&orderId {name: orderId, in: path, required: true, schema: {type: integer}}]
    get:
      operationId: Orders_Get
      responses:
        "200": *anOrder
        "404":
          description: No such order.
          content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}
    patch: {operationId: Orders_Update, requestBody: *order, responses: {"200": *anOrder}}
    delete: {operationId: Orders_Delete, responses: {"204": &done {description: Done.}}}
  /orders/{orderId}/cancel:
    parameters: [*orderId]
    post: {operationId: Orders_Cancel, security: [{oauth: [admin]}, {oauth: [cancel]}], responses: {"204": *done}}
  /orders/{orderId}/receipt:
    parameters: [*orderId]
    get:
      operationId: Orders_GetReceipt
      responses: {"200": {description: A PDF., content: {application/pdf: {}}}}
  /shelves:
    get:
      operationId: Shelves_List
      parameters: [{name: page, in: query, schema: {type: integer, default: 1}}]
      responses:
        "200":
          description: A page.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Shelf"}}}}
  /shelves/{name}:
    parameters: [{name: name, in: path, required: true, schema: {type: string}}]
    get:
      operationId: Shelves_Get
      responses:
        "200": &aShelf
          description: A shelf.
          content: {application/json: {schema: {$ref: "#/components/schemas/Shelf"}}}
    put:
      operationId: Shelves_CreateOrUpdate
      parameters: [{name: If-Match, in: header, schema: {type: string}}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Shelf"}}}
      responses: {"200": *aShelf}
  /photos:
    post:
      operationId: Photos_Create
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              required: [file]
              properties: {file: {type: string, format: binary}, caption: {type: string}}
      responses: {"204": *done}
  /photos/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    delete: {operationId: Photos_Delete, responses: {"204": *done}}
  /feed:
    get:
      operationId: Feed_Events
      responses:
        "200":
          description: Events.
          content: {text/event-stream: {schema: {$ref: "#/components/schemas/Shelf"}}}
  /places/{theCountryThatThePlaceIsIn}/{theRegionThatThePlaceIsIn}/{theTownThatThePlaceIsIn}/{theStreetThatThePlaceIsIn}:
    get:
      operationId: Places_Get
      summary: Its indexer is too long for one line.
      responses: {"200": *aShelf}
  /export:
    get:
      operationId: Feed_Lines
      responses:
        "200":
          description: Lines.
          content: {application/x-ndjson: {schema: {$ref: "#/components/schemas/Shelf"}}}
webhooks:
  paid: {post: {requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/OrderPaid"}}}}}}
  filled:
    post: {requestBody: {content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Shelf"}}}}}}
components:
  securitySchemes:
    headerKey: {type: apiKey, in: header, name: X-Key}
    queryKey: {type: apiKey, in: query, name: key}
    cookieKey: {type: apiKey, in: cookie, name: session}
    basic: {type: http, scheme: basic}
    digest: {type: http, scheme: Token}
    oauth:
      type: oauth2
      flows: {clientCredentials: {tokenUrl: "https://login.shop.test/token", scopes: {read: Read.}}}
  schemas:
    Order:
      required: [customer, address]
      properties:
        id: {type: integer, readOnly: true}
        customer: {type: string}
        address: {$ref: "#/components/schemas/Address"}
        note: {type: [string, "null"]}
        state: {$ref: "#/components/schemas/State"}
        pin: {type: string, format: password}
        total: {type: number}
        placed: {type: string, format: date-time}
        visits: {type: array, items: {type: string, format: date-time}}
        wait: {type: string, format: duration}
        seal: {type: string, format: byte}
        pet: {$ref: "#/components/schemas/Pet"}
        payment: {$ref: "#/components/schemas/Payment"}
        size: {oneOf: [{type: integer}, {type: array, items: {type: string}}]}
        labels: {type: object, additionalProperties: {type: string}}
    Address:
      required: [city]
      properties: {city: {type: string}, street: {type: string}}
    State: {type: string, enum: [OPEN, shipped]}
    Pet:
      required: [kind]
      properties: {kind: {type: string}}
      discriminator: {propertyName: kind, mapping: {cat: "#/components/schemas/Cat"}}
    Cat:
      allOf: [{$ref: "#/components/schemas/Pet"}, {properties: {lives: {type: integer}}}]
    Payment:
      oneOf: [{$ref: "#/components/schemas/Card"}, {$ref: "#/components/schemas/Transfer"}]
    Card: {required: [number], properties: {number: {type: string, format: password}}}
    Transfer: {required: [iban], properties: {iban: {type: string}}}
    Shelf:
      properties:
        name: {type: string, readOnly: true}
        height: {type: integer}
        address: {$ref: "#/components/schemas/Address"}
        deliveries: {type: array, items: {$ref: "#/components/schemas/Address"}}
    OrderPaid:
      properties: {type: {const: order.paid}, data: {$ref: "#/components/schemas/Order"}}
    Problem:
      properties: {code: {type: string}, message: {type: string}}
