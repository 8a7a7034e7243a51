# One resource for each way in which services take an update. Python and C# tests share it.
openapi: 3.1.0
info: {title: Shop, version: "1"}
servers: [{url: "https://{region}.shop.test/v1", variables: {region: {default: eu}}}]
paths:
  /apps/{id}:
    parameters: &id [{name: id, in: path, required: true, schema: {type: string}}]
    get: {responses: &app {"200": {description: It., content: {application/json: {schema: {$ref: "#/components/schemas/App"}}}}}}
    patch:
      requestBody:
        content:
          application/json-patch+json: &free {schema: {type: object}}
          application/merge-patch+json: *free
          application/strategic-merge-patch+json: *free
      responses: *app
  /walls/{id}:
    parameters: *id
    get: &getWall {responses: &wall {"200": {description: It., content: &aWall {application/json: {schema: {$ref: "#/components/schemas/Wall"}}}}}}
    patch: {requestBody: {content: *aWall}, responses: *wall}
  /gates/{id}:
    parameters: *id
    get: *getWall
    patch:
      requestBody: {content: {application/merge-patch+json: *free, application/json-patch+json: *free}}
      responses: *wall
  /fences/{id}:
    parameters: *id
    get: *getWall
    patch:
      requestBody:
        content:
          application/json:
            schema: {type: array, items: {properties: {op: &text {type: string}, path: *text, value: {}}}}
      responses: &done {"204": {description: Done.}}
  /hedges/{id}:
    parameters: *id
    patch: {requestBody: {content: *aWall}, responses: *done}
  /dams/{id}:
    parameters: *id
    get: *getWall
    patch:
      parameters: [{name: updateMask, in: query, schema: *text}]
      requestBody: {content: *aWall}
      responses: *wall
  /members/{id}:
    parameters: *id
    get: {responses: &member {"200": {description: It., content: {application/json: {schema: {properties: {member: {$ref: "#/components/schemas/Member"}}}}}}}}
    put:
      requestBody: {content: {application/json: {schema: {properties: {member: {$ref: "#/components/schemas/MemberInput"}}}}}}
      responses: *member
  /signs:
    get: {responses: {"200": {description: All., content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Sign"}}}}}}}
  /signs/{id}:
    parameters: *id
    put:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Sign"}}}}
      responses: *done
  /moats/{id}:
    parameters: *id
    put: {requestBody: {content: *aWall}, responses: *done}
  /towers:
    get: {responses: {"200": {description: All., content: {application/json: {schema: {type: array, items: {properties: {id: *text, name: *text}}}}}}}}
  /towers/{id}:
    parameters: *id
    patch: {requestBody: {content: *aWall}, responses: *done}
components:
  schemas:
    App:
      required: [plan]
      properties:
        metadata:
          properties:
            resourceVersion: *text
            finalizers: {type: array, items: *text, x-kubernetes-patch-strategy: merge}
        plan: {$ref: "#/components/schemas/AppPlan"}
    AppPlan:
      required: [selector, containers]
      properties:
        selector: *text
        surge: {type: string, format: int-or-string}
        rules: &rules {type: array, items: {$ref: "#/components/schemas/Rule"}}
        containers:
          type: array
          items: {$ref: "#/components/schemas/AppContainer"}
          x-kubernetes-patch-strategy: merge,retainKeys
          x-kubernetes-patch-merge-key: name
    AppContainer: {required: [name, image], properties: {name: *text, image: *text, user: *text}}
    Rule: {required: [port], properties: {port: {type: integer}}}
    Site: {required: [city], properties: {city: *text, street: *text}}
    Wall:
      properties:
        name: *text
        note: {type: [string, "null"]}
        rules: *rules
        site: {$ref: "#/components/schemas/Site"}
        tags: {type: object, additionalProperties: *text}
    Member:
      properties:
        name: *text
        email: *text
        balance: {type: number}
        team: {properties: {id: *text, name: *text}}
        rights: {properties: {admin: {properties: {enabled: &flag {type: boolean}}}, note: *text}}
    MemberInput:
      required: [email]
      properties:
        name: *text
        email: *text
        balance: {type: number}
        team_id: *text
        password: {type: string, writeOnly: true}
        rights: {properties: {admin: *flag, note: *text}}
    Sign: {properties: {id: {type: string, readOnly: true}, text: *text, colour: *text}}
