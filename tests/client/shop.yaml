openapi: 3.1.0
info: {title: Shop, version: '1'}
servers:
  - {url: 'https://api.test/v1', description: Production server}
  - {url: 'http://sandbox.test/v1', description: Sandbox (uses test data)}
  - {url: 'https://sandbox.test/v1'}
  - {url: 'https://{region}.api.test/v1', x-fern-server-name: regional, variables: {region: {default: eu}}}
security: [{apiKey: []}, {basic: []}, {oauth: []}, {queryKey: []}]
paths:
  /orders:
    get:
      operationId: listOrders
      responses: {'200': {description: Ok, content: {application/json: {schema: {type: array, items: {$ref: '#/components/schemas/Order'}}}}}}
    post:
      operationId: createOrder
      requestBody: &order {description: An order, content: {application/json: {schema: {$ref: '#/components/schemas/Order'}}}}
      responses: {'200': *order}
      callbacks:
        shipped:
          '{$request.body#/url}':
            post: {requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Shipment'}}}}}
  /orders/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get: {operationId: getOrder, responses: {'200': *order}}
    patch: {operationId: updateOrder, requestBody: *order, responses: {'200': *order}}
  /public:
    get: {operationId: public, security: [], responses: &ok {'204': {description: Ok}}}
  /status:
    get: {operationId: status, servers: [{url: 'https://status.test'}], responses: *ok}
  /legacy:
    get: {operationId: legacy, servers: [{url: 'https://api.test/v0'}], responses: *ok}
  /files:
    post:
      operationId: upload
      servers: [{url: 'https://files.test'}, {url: 'https://files.sandbox.test', description: Sandbox}]
      requestBody:
        content:
          multipart/form-data: {schema: {type: object, properties: {file: {type: string, format: binary}}}}
      responses: *ok
    put:
      operationId: replace
      requestBody: {content: {application/octet-stream: {schema: {type: string, format: binary}}}}
      responses: *ok
webhooks:
  paid: {post: {requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Paid'}}}}}}
  changed: {post: {requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Changed'}}}}}}
components:
  securitySchemes:
    apiKey: {type: apiKey, in: header, name: X-Key}
    basic: {type: http, scheme: basic}
    oauth: {type: oauth2, flows: {clientCredentials: {tokenUrl: /token, scopes: {}}}}
    queryKey: {type: apiKey, in: query, name: key}
  schemas:
    Order:
      type: object
      properties:
        id: {type: string, readOnly: true}
        itemName: {type: string}
        password: {type: string, format: password}
        address: {$ref: '#/components/schemas/Address'}
    Address: {type: object, properties: {city: {type: string}}}
    Paid:
      type: object
      required: [type, data]
      properties:
        type: {const: order.paid}
        status: {type: string, enum: [full, part]}
        data: {$ref: '#/components/schemas/Order'}
    Changed:
      type: object
      properties:
        type: {type: string, enum: [order.changed, order.moved]}
        data: {$ref: '#/components/schemas/Order'}
    Shipment: {type: object, required: [carrier], properties: {carrier: {type: string}}}
