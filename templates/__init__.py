"""Jinja templates, and the runtime of each target language."""
