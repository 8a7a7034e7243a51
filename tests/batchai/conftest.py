import pytest

from tests.sdk import ROOT, SHARED, build

MICROSOFTS = SHARED / "data/batchai/2018-05-01/BatchAI.json"


@pytest.fixture(scope="session")
def plain(tmp_path_factory):
    """From Microsoft's spec, with no configuration."""
    if not MICROSOFTS.exists():
        pytest.skip("needs ../shared, beside the checkout")
    return build(tmp_path_factory.mktemp("plain"), MICROSOFTS)


@pytest.fixture(scope="session")
def configured(tmp_path_factory):
    """From our own spec and its configuration."""
    config = ROOT / "specs/batchai.fluentgen.yaml"
    return build(tmp_path_factory.mktemp("configured"), None, config)
