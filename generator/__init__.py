"""Turns an OpenAPI or Swagger spec into a fluent SDK and keeps it in step."""
