"""Generates SDKs and runs them against scripted answers, all in this process."""

import importlib
import itertools
import json
import sys
from pathlib import Path

import fluentgen
import httpx2
import pytest

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
BASE_URL = "http://api.example.test"

needs_shared = pytest.mark.skipif(
    not (SHARED / "data").is_dir(), reason="needs ../shared, beside the checkout"
)
_numbers = itertools.count()


def generate(folder, spec, config=None, package=None, **options):
    """Writes an SDK to `folder/out`. `spec` is a path, a list of them, text or data."""
    if isinstance(spec, str | dict):
        name = "spec.yaml" if isinstance(spec, str) else "spec.json"
        text = spec if isinstance(spec, str) else json.dumps(spec)
        spec = folder / name
        spec.write_text(text, encoding="utf-8")
    if isinstance(config, dict):
        text, config = json.dumps({"version": 1, **config}), folder / "fluentgen.yaml"
        config.write_text(text, encoding="utf-8")
    package = package or f"sdk{next(_numbers)}"
    return fluentgen.generate(
        spec, folder / "out", package=package, config=config, **options
    )


def load(result):
    """Imports what `generate` wrote, in place of any earlier package of that name."""
    for name in [name for name in sys.modules if name.split(".")[0] == result.package]:
        del sys.modules[name]
    importlib.invalidate_caches()
    sys.path.insert(0, str(result.output))
    try:
        return importlib.import_module(result.package)
    finally:
        sys.path.remove(str(result.output))


def build(folder, spec, config=None, **options):
    return load(generate(folder, spec, config, **options))


class Script:
    """A transport that gives these answers in turn, and keeps the requests.

    An answer is an `httpx2.Response`, or JSON data for a 200.
    """

    def __init__(self, *answers):
        self.answers = list(answers)
        self.requests = []

    def __call__(self, request):
        self.requests.append(request)
        assert self.answers, f"one request too many: {request.method} {request.url}"
        answer = self.answers.pop(0)
        if isinstance(answer, httpx2.Response):
            return answer
        return httpx2.Response(200, json=answer)

    def client(self, sdk, **keywords):
        http = httpx2.Client(transport=httpx2.MockTransport(self))
        return sdk.Client(http_client=http, **self._settings(keywords))

    def async_client(self, sdk, **keywords):
        http = httpx2.AsyncClient(transport=httpx2.MockTransport(self))
        return sdk.AsyncClient(http_client=http, **self._settings(keywords))

    def _settings(self, keywords):
        return {
            "base_url": BASE_URL,
            "max_retries": 0,
            "polling_interval": 0,
        } | keywords

    @property
    def lines(self):
        """`METHOD /path?query` of each request."""
        return [f"{r.method} {r.url.raw_path.decode()}" for r in self.requests]

    @property
    def bodies(self):
        return [json.loads(r.content) if r.content else None for r in self.requests]
