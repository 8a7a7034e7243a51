"""Generates SDKs from the conformance server's specs, and reads its score."""

import importlib
import inspect
import json
import re
import sys

import fluentgen
import httpx2


class OnlyTheServer(httpx2.HTTPTransport):
    """Some scenarios name other hosts, and none of them may be reached."""

    def __init__(self, port):
        super().__init__()
        self.port = port

    def handle_request(self, request):
        place = (request.url.host, request.url.port)
        assert place == ("127.0.0.1", self.port), f"A request for {request.url}"
        return super().handle_request(request)


def squashed(name):
    return re.sub(r"[\W_]", "", name).lower()


class Sdk:
    """A generated SDK, whose operations are found by their ids."""

    def __init__(self, package, spec, client):
        self.package = package
        self.client = client
        self.operations = {
            operation["operationId"]: operation
            for item in spec["paths"].values()
            for method, operation in item.items()
            if method != "parameters"
        }

    def method(self, operation_id, prefix=""):
        """The inner method of an operation, or its `begin_` or `iter_` variant."""
        inner = self.client.inner
        members = {name: getattr(inner, name) for name in dir(inner) if name[0] != "_"}
        groups = {name: it for name, it in members.items() if not inspect.ismethod(it)}
        for group, holder in {"": inner, **groups}.items():
            for name in dir(holder):
                if squashed(operation_id) in (squashed(name), squashed(group + name)):
                    return getattr(holder, prefix + name)
        raise LookupError(operation_id)


class Conformance:
    def __init__(self, package, port, folder):
        self.specs = package / "swagger"
        self.folder = folder
        self.url = f"http://127.0.0.1:{port}"
        self.http = httpx2.Client(transport=OnlyTheServer(port), trust_env=False)

    def sdk(self, name, **options):
        spec, package = self.specs / f"{name}.json", f"conformance_{squashed(name)}"
        output = self.folder / package
        fluentgen.generate(spec, output=output, package=package)
        sys.path.insert(0, str(output))
        try:
            module = importlib.import_module(package)
        finally:
            sys.path.remove(str(output))
        options = {"base_url": self.url, "polling_interval": 0, **options}
        client = module.Client(http_client=self.http, **options)
        return Sdk(module, json.loads(spec.read_bytes()), client)

    def missed(self, pattern):
        """The scenarios of one family that the server has not counted as passed."""
        counts = {
            name: count
            for category in ("vanilla", "azure", "optional")
            for name, count in self.http.get(f"{self.url}/report/{category}")
            .json()
            .items()
            if re.search(pattern, name)
        }
        missed = {name for name, count in counts.items() if not count}
        print(f"{pattern}: {len(counts) - len(missed)} of {len(counts)}")
        assert counts and len(missed) <= 0.05 * len(counts), missed
        return missed
