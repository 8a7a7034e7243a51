"""Specs to change, and their comparison."""

import copy
import json
from pathlib import Path

import yaml
from fluentgen.core.config import Config
from fluentgen.core.diagnostics import Report
from fluentgen.diff import compare
from fluentgen.pipeline import analyse
from fluentgen.read.settings import load_config

_SHOP = yaml.safe_load((Path(__file__).parent / "shop.yaml").read_text("utf-8"))


def shop():
    return copy.deepcopy(_SHOP)


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def content(schema, media_type="application/json"):
    return {"content": {media_type: {"schema": schema}}}


def answer(schema):
    return {"description": "Done.", **content(schema)}


def saved(folder, name, spec):
    path = folder / name
    path.write_text(json.dumps(spec), encoding="utf-8")
    return path


def analysed(folder, spec, lock=None, settings="", language="python"):
    path = saved(folder, "spec.json", spec)
    config = Config(spec=(str(path),))
    if settings:
        file = folder / "settings.yaml"
        file.write_text(f"version: 1\nspec: spec.json\n{settings}\n", encoding="utf-8")
        config = load_config(file)
    report = Report()
    analysis = analyse(config, report, lock, language)
    assert not [each for each in report.warnings if each.code == "config-unmatched"]
    return analysis


def compared(folder, old, new, settings="", language="python"):
    """`settings` are for the new spec only."""
    before = analysed(folder, old, language=language)
    return compare(before, analysed(folder, new, before.lock(), settings, language))


def found(comparison, level=None):
    return {
        (each.code, each.symbol)
        for each in comparison.changes
        if level in (None, each.level)
    }


def rename_schema(spec, old, new):
    text = json.dumps(spec).replace(
        json.dumps(ref(old)["$ref"]), json.dumps(ref(new)["$ref"])
    )
    spec.update(json.loads(text))
    schemas = spec["components"]["schemas"]
    schemas[new] = schemas.pop(old)


def rename_key(mapping, old, new):
    """In its place."""
    items = [(new if key == old else key, value) for key, value in mapping.items()]
    mapping.clear()
    mapping.update(items)
