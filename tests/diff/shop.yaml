openapi: 3.0.3
info: {title: Shop, version: "1"}
servers:
  - url: https://{region}.example.test/v1
    variables: {region: {default: eu}}
security: [{token: []}]
paths:
  /pets:
    get:
      operationId: listPets
      parameters:
        - {name: kind, in: query, schema: {$ref: "#/components/schemas/Kind"}}
        - {name: tags, in: query, schema: {type: array, items: {type: string}}}
        - {name: weight, in: query, schema: {type: integer, maximum: 100}}
      responses:
        "200":
          description: The pets.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Pet"}}
    post:
      operationId: createPet
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/NewPet"}}}
      responses:
        "201":
          description: The pet.
          content: {application/json: {schema: {$ref: "#/components/schemas/Pet"}}}
  /pets/{petId}:
    parameters: [{name: petId, in: path, required: true, schema: {type: string}}]
    get:
      operationId: getPet
      responses:
        "200":
          description: The pet.
          headers: {ETag: {schema: {type: string}}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Pet"}}}
        "404":
          description: No such pet.
          content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}
    patch:
      operationId: updatePet
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                name: {type: string}
                home: {$ref: "#/components/schemas/Address"}
      responses:
        "200":
          description: The pet.
          content: {application/json: {schema: {$ref: "#/components/schemas/Pet"}}}
    delete:
      operationId: deletePet
      responses: {"204": {description: Gone.}}
  /pets/{petId}/feed:
    parameters: [{name: petId, in: path, required: true, schema: {type: string}}]
    post:
      operationId: feedPet
      parameters:
        - {name: grams, in: query, required: true, schema: {type: integer}}
        - {name: X-Keeper, in: header, schema: {type: string}}
      responses: {"204": {description: Fed.}}
  /orders:
    get:
      operationId: listOrders
      responses:
        "200":
          description: The orders.
          content:
            application/json:
              schema:
                type: object
                properties:
                  value: {type: array, items: {$ref: "#/components/schemas/Order"}}
  /orders/{name}:
    parameters: [{name: name, in: path, required: true, schema: {type: string}}]
    get:
      operationId: getOrder
      responses:
        "200":
          description: The order.
          content: {application/json: {schema: {$ref: "#/components/schemas/Order"}}}
    put:
      operationId: putOrder
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Order"}}}
      responses:
        "200":
          description: The order.
          content: {application/json: {schema: {$ref: "#/components/schemas/Order"}}}
components:
  securitySchemes:
    token: {type: http, scheme: bearer}
  schemas:
    Kind: {type: string, enum: [cat, dog]}
    Entity:
      type: object
      required: [id]
      properties:
        id: {type: string, readOnly: true}
    Pet:
      allOf:
        - $ref: "#/components/schemas/Entity"
        - type: object
          required: [name]
          properties:
            name: {type: string}
            kind: {$ref: "#/components/schemas/Kind"}
            born: {type: string, format: date}
            weight: {type: number}
            friends: {type: array, items: {$ref: "#/components/schemas/Pet"}}
    NewPet:
      type: object
      required: [name, kind]
      properties:
        name: {type: string, maxLength: 20}
        kind: {$ref: "#/components/schemas/Kind"}
        weight: {type: integer, default: 1}
        born: {type: string, format: date}
        keeper: {$ref: "#/components/schemas/Link"}
        home: {$ref: "#/components/schemas/Address"}
        labels: {type: object, additionalProperties: {type: string}}
        scores: {type: array, items: {type: integer}}
    Link:
      type: object
      properties:
        id: {type: string}
    Address:
      type: object
      required: [street, city]
      properties:
        street: {type: string}
        city: {type: string}
        floor: {oneOf: [{type: integer}, {type: string}]}
    Order:
      type: object
      required: [count]
      properties:
        name: {type: string, readOnly: true}
        count: {type: integer}
        state: {type: string, enum: [open, paid, sent]}
        payment: {$ref: "#/components/schemas/Payment"}
        lines:
          type: array
          items:
            type: object
            required: [sku]
            properties:
              sku: {type: string}
              note: {type: string, nullable: true}
    Payment:
      type: object
      required: [method]
      discriminator: {propertyName: method}
      properties:
        method: {type: string}
    Card:
      allOf:
        - $ref: "#/components/schemas/Payment"
        - type: object
          properties:
            digits: {type: string}
    Problem:
      type: object
      properties:
        detail: {type: string}
