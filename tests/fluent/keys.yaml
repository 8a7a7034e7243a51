# Keys inside envelopes, and paths that take another key. Python and C# tests share it.
openapi: 3.1.0
info: {title: Shop, version: "1"}
servers: [{url: "https://{region}.shop.test/v1", variables: {region: {default: eu}}}]
paths:
  /notes:
    get:
      responses:
        "200":
          description: All.
          content:
            application/json:
              schema: {properties: {data: {type: array, items: {properties: {data: &note {$ref: "#/components/schemas/Note"}}}}}}
    post:
      requestBody: {content: {application/json: {schema: *note}}}
      responses: &aNote
        "200": {description: It., content: {application/json: {schema: {properties: {data: *note, status: &text {type: string}}}}}}
  /notes/{id}:
    parameters: &id [{name: id, in: path, required: true, schema: *text}]
    get: {responses: *aNote}
    delete: &delete {responses: {"204": {description: Done.}}}
  /tickets:
    post:
      requestBody: {content: {application/json: {schema: &ticket {$ref: "#/components/schemas/TicketData"}}}}
      responses: &aTicket
        "200": {description: It., content: {application/json: {schema: {properties: {data: *ticket, receipt: *text}}}}}
  /tickets/{id}:
    parameters: *id
    get: {responses: *aTicket}
    delete: *delete
  /boards/{id}:
    parameters: *id
    put:
      requestBody: &aBoard {content: {application/json: {schema: *ticket}}}
      responses: {"200": {description: It., <<: *aBoard}}
  /projects:
    get:
      responses:
        "200": {description: All., content: {application/json: {schema: {type: array, items: &project {$ref: "#/components/schemas/Project"}}}}}
  /projects/{id}:
    parameters: &number [{name: id, in: path, required: true, schema: {type: integer}}]
    get: &getProject {responses: &aProject {"200": {description: It., content: {application/json: {schema: *project}}}}}
    delete: *delete
  /projects/{slug}:
    parameters: [&slug {name: slug, in: path, required: true, schema: *text}]
    patch: {requestBody: {content: {application/json: {schema: *project}}}, responses: *aProject}
  /projects/{id}/status:
    parameters: *number
    get: *getProject
  /projects/{slug}/builds/{build}:
    parameters: [*slug, {name: build, in: path, required: true, schema: *text}]
    delete: *delete
  /projects/{code}/archive:
    parameters: [{name: code, in: path, required: true, schema: *text}]
    post: *delete
components:
  schemas:
    Note: {properties: {note_id: *text, text: *text}}
    TicketData: {properties: {id: *text, title: *text}}
    Project:
      properties: {id: {type: integer}, slug: *text, status: *text, builds: {type: integer}, parent: *text}
