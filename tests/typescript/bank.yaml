# What the runtime's tests need beside Batch AI and the specs that other languages share.
openapi: 3.2.0
info: {title: Bank, version: "1"}
servers: [{url: "https://bank.test/v1"}]
paths:
  /accounts:
    get:
      operationId: listAccounts
      security: [{oauth: [read]}, {apiKey: []}, {queryKey: []}]
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema: {properties: {items: {type: array, items: &account {$ref: "#/components/schemas/Account"}}, next_link: &text {type: string}}}
    post:
      operationId: createAccount
      security: [{oauth: [write]}, {apiKey: []}]
      requestBody: &one {description: One., content: {application/json: {schema: *account}}}
      responses:
        "201": *one
        "202": {description: Queued., content: {application/json: {schema: {properties: {ticket: *text}}}}}
  /accounts/{id}:
    parameters: &id [{name: id, in: path, required: true, schema: &long {type: integer, format: int64}}]
    get:
      operationId: getAccount
      parameters: [{name: since, in: query, schema: *text}]
      responses: {"200": *one}
    put:
      operationId: replaceAccount
      parameters: [{name: If-Match, in: header, required: true, schema: *text}]
      requestBody: *one
      responses: {"200": *one}
  /accounts/{id}/statement:
    parameters: *id
    get:
      operationId: getStatement
      responses: {"200": &pdf {description: It., content: {application/pdf: {schema: &file {type: string, format: binary}}}}}
    put:
      operationId: putStatement
      requestBody: *pdf
      responses: &done {"204": {description: Done.}}
  /scans:
    post:
      operationId: addScan
      requestBody: {content: {multipart/form-data: {schema: {properties: {note: *text, scan: *file}}}}}
      responses: *done
  /changes:
    get:
      operationId: watchChanges
      responses: {"200": {description: Events., content: {text/event-stream: {schema: *account}}}}
  /payments:
    post:
      operationId: createPayment
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Payment"}}}}
      responses: {"201": {description: It., content: {application/json: {schema: {$ref: "#/components/schemas/Payment"}}}}}
  /payments/{id}:
    parameters: *id
    delete: {operationId: deletePayment, responses: *done}
  /rates:
    servers: [{url: "http://bank.test"}]
    get: {operationId: getRates, responses: *done}
components:
  securitySchemes:
    apiKey: {type: apiKey, in: header, name: X-Key}
    queryKey: {type: apiKey, in: query, name: key}
    oauth:
      type: oauth2
      flows: {clientCredentials: {tokenUrl: "https://login.bank.test/token", scopes: {read: Read., write: Write.}}}
  schemas:
    Account:
      properties:
        id: *long
        name: *text
        pin: {type: string, format: password}
        address: {required: [city], properties: {city: *text, street: *text}}
        labels: {type: object, additionalProperties: *text}
    Payment:
      properties:
        amount: {anyOf: [{type: number}, *text]}
        method:
          oneOf: [{$ref: "#/components/schemas/Card"}, {$ref: "#/components/schemas/Cheque"}]
          discriminator: {propertyName: kind, mapping: {card: "#/components/schemas/Card", cheque: "#/components/schemas/Cheque"}}
    Card: {required: [number], properties: {number: *text, kind: {type: string, const: card, default: card}}}
    Cheque: {required: [serial], properties: {serial: *text, kind: {type: string, const: cheque, default: cheque}}}
