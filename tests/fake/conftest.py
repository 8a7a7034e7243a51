import pytest

from tests.fake.helpers import with_fake
from tests.fake.specs import SHOP
from tests.sdk import ROOT, SHARED


@pytest.fixture(scope="package")
def library(tmp_path_factory):
    return with_fake(tmp_path_factory.mktemp("library"), ROOT / "specs/library.yaml")


@pytest.fixture(scope="package")
def shop(tmp_path_factory):
    return with_fake(tmp_path_factory.mktemp("shop"), SHOP)


@pytest.fixture(scope="package")
def azure(tmp_path_factory):
    """From Microsoft's spec where it is at hand, else ours; with no configuration."""
    microsofts = SHARED / "data/batchai/2018-05-01/BatchAI.json"
    spec = microsofts if microsofts.exists() else ROOT / "specs/batchai.yaml"
    return with_fake(tmp_path_factory.mktemp("azure"), spec)
