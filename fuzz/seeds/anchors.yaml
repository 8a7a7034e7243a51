openapi: 3.2.0
$self: https://example.com/v1/api
info: {title: "T\0\u00e9", version: 1.10}
paths:
  /a/{id}: &item
    parameters: [{$ref: '#/components/schemas/A/enum/0'}, {$ref: "spec#b"}]
  /b: {<<: [*item], summary: !!str 1e3}
components:
  schemas:
    A: {type: string, enum: [007, 0x1F, ~], default: &d 1.0, $id: a}
    B:
      $anchor: b
      description: |
        Text
      discriminator: {mapping: {a: 'a#/enum'}}
      ? *d
      : {$ref: a}
