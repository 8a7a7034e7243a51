"""A field's type admits None exactly when the field can read as None."""

from typing import get_args

from tests.sdk import generate, load

SPEC = """
openapi: 3.0.3
info: {title: Users, version: '1'}
paths: {}
components:
  schemas:
    User:
      type: object
      required: [id, name, pin, kind, plan]
      properties:
        id: {type: string, readOnly: true}
        name: {type: string}
        pin: {type: integer, writeOnly: true}
        kind: {type: string, enum: [user]}
        plan: {type: string}
        tier: {type: string, x-ms-client-default: free}
        note: {type: string}
"""


def test_a_field_that_can_be_absent_is_optional(tmp_path):
    user = load(generate(tmp_path, SPEC)).models.User
    made = user(name="a", plan="b")
    read = user.from_dict({"id": "1", "name": "a", "plan": "b"})
    optional = {
        name
        for name, field in user.model_fields.items()
        if type(None) in get_args(field.annotation)
    }
    absent = {name for each in (made, read) for name, value in each if value is None}
    assert optional == absent == {"id", "pin", "tier", "note"}
    assert made.to_dict() == {"name": "a", "plan": "b", "kind": "user", "tier": "free"}
