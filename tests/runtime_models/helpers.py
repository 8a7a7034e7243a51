"""A small hand-written SDK around a copy of the runtime."""

import importlib
import json
import re
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

HERE = Path(__file__).parent
RUNTIME = HERE.parents[1] / "templates" / "python" / "runtime"

LAZY_MODELS = """
from typing import TYPE_CHECKING

from .._runtime.lazy import load_on_first_use

if TYPE_CHECKING:
    from ._far import *
    from ._sample import *

load_on_first_use(__name__, {homes})
"""
FAR = """
from __future__ import annotations
from .._runtime.model import ApiModel

class Far(ApiModel):
    miles: int | None = None
"""


def write_sdk(folder, name):
    package = folder / name
    ignored = shutil.ignore_patterns("__pycache__")
    shutil.copytree(RUNTIME, package / "_runtime", ignore=ignored)
    (package / "models").mkdir()
    (package / "__init__.py").write_text("")
    sample = (HERE / "sample_models.txt").read_text()
    names = re.findall(r"(?m)^(?:class )?([A-Z]\w+)(?:\(| =)", sample)
    homes = {"Far": "_far", **dict.fromkeys(["ApiModel", *names], "_sample")}
    (package / "models" / "__init__.py").write_text(LAZY_MODELS.format(homes=homes))
    (package / "models" / "_far.py").write_text(FAR)
    shutil.copy(HERE / "sample_models.txt", package / "models" / "_sample.py")
    shutil.copy(HERE / "sample_builders.txt", package / "builders.py")


def load_sdk(folder, name):
    write_sdk(folder, name)
    sys.path.insert(0, str(folder))
    try:
        parts = ("models", "builders", "_runtime.codec", "_runtime.scalars")
        modules = [importlib.import_module(f"{name}.{part}") for part in parts]
    finally:
        sys.path.remove(str(folder))
    return SimpleNamespace(**{m.__name__.rpartition(".")[2]: m for m in modules})


def exact(data):
    """Text in which 1, 1.0, true and "1" differ."""
    return json.dumps(data, sort_keys=True)
