openapi: 3.2.0
info: {title: Studio, version: '1'}
servers: [{url: https://api.example.test/v1}]
paths:
  /films:
    get:
      operationId: listFilms
      parameters:
        - {name: offset, in: query, schema: {type: integer}}
      responses:
        '200': &films
          description: Found
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/Film'}}
    post:
      operationId: createFilm
      requestBody: &film
        description: A film
        content:
          application/json: {schema: {$ref: '#/components/schemas/Film'}}
      responses:
        '201': *film
    delete:
      operationId: deleteFilms
      parameters:
        - name: ids
          in: query
          required: true
          schema: {type: array, items: {type: string}}
      responses:
        '204': {description: Done}
  /films/{id}:
    parameters: &id
      - {name: id, in: path, required: true, schema: {type: string}}
    get:
      operationId: getFilm
      responses:
        '200': *film
        '202': {description: Not ready}
    delete:
      operationId: deleteFilm
      responses:
        '204': {description: Done}
  /films/{id}/archive:
    parameters: *id
    post:
      operationId: archiveFilm
      responses:
        '202':
          description: Started
          headers: {Location: {schema: {type: string}}}
  /films/{id}/poster:
    parameters: *id
    get:
      operationId: getPoster
      responses:
        '200':
          description: Found
          content:
            '*/*': {schema: {type: string, format: byte}}
  /films/{id}/reel:
    parameters: *id
    get:
      operationId: getReel
      responses:
        '200': &reel
          description: A reel
          content:
            video/mp4: {schema: {type: string, format: binary}}
    put:
      operationId: putReel
      requestBody: *reel
      responses:
        '204': {description: Done}
  /news:
    get:
      operationId: watchNews
      responses:
        '200':
          description: A successful response.(streaming responses)
          content:
            application/json: {schema: {$ref: '#/components/schemas/Film'}}
  /gossip:
    get:
      operationId: hearGossip
      responses:
        '200':
          description: Events
          content:
            text/event-stream: {schema: {type: string}}
  /renders:
    post:
      operationId: createRender
      requestBody: *film
      responses:
        '201': &render
          description: A render
          content:
            application/json: {schema: {$ref: '#/components/schemas/Render'}}
  /renders/{id}:
    parameters: *id
    get:
      operationId: getRender
      responses:
        '200': *render
  /passes:
    post:
      operationId: createPass
      requestBody: *film
      responses:
        '200': {description: Done}
  /passes/{id}:
    parameters: *id
    delete:
      operationId: deletePass
      responses:
        '204': {description: Done}
  /bundles:
    post:
      operationId: addBundle
      requestBody:
        content:
          multipart/mixed:
            schema: {type: array, items: {}}
            prefixEncoding: [{contentType: application/json}]
            itemEncoding: {contentType: image/png}
      responses:
        '204': {description: Done}
  /scenes:
    post:
      operationId: addScene
      requestBody:
        content:
          multipart/related:
            schema:
              type: object
              properties:
                script:
                  type: string
                  contentMediaType: application/json
                  contentSchema: {type: object}
                clip: {type: string, format: binary}
      responses:
        '204': {description: Done}
  /props:
    post:
      operationId: createProp
      requestBody:
        content:
          application/json: {schema: {$ref: '#/components/schemas/Prop'}}
      responses:
        '204': {description: Done}
  /props/{id}:
    parameters: *id
    delete:
      operationId: deleteProp
      responses:
        '204': {description: Done}
  /{proxy+}:
    x-amazon-apigateway-any-method:
      operationId: relay
components:
  schemas:
    Film:
      type: object
      properties: {id: {type: string}, name: {type: string}}
    Prop:
      oneOf: [{$ref: '#/components/schemas/Hat'}, {$ref: '#/components/schemas/Car'}]
      discriminator: {propertyName: kind}
    Hat:
      type: object
      properties: {size: {type: integer}, kind: {type: string, const: Hat}}
    Car:
      type: object
      properties:
        price: {anyOf: [{type: number}, {type: string}]}
        kind: {type: string, const: Car}
    Render:
      type: object
      properties:
        id: {type: string}
        progress: {type: object, properties: {phase: {type: string}}}
