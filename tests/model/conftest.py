import pytest

from tests.model.helpers import document, load, plain, reordered, save


@pytest.fixture
def build(tmp_path):
    """Models a spec, which must give the same when reordered; `.warnings` has codes."""

    def run(text, version="3.1.0", **settings):
        data = document(text, version)
        api, run.warnings = load(save(tmp_path / "spec.json", data), **settings)
        again, _ = load(save(tmp_path / "renamed.json", reordered(data)), **settings)
        assert plain(again) == plain(api)
        return api

    return run
