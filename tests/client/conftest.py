from pathlib import Path

import pytest

from tests.sdk import build

SETTINGS = {"client": {"name": "Shop", "env": {"oauth": ["SHOP_ID", "SHOP_SECRET"]}}}


@pytest.fixture(scope="package")
def sdk(tmp_path_factory):
    spec = Path(__file__).with_name("shop.yaml")
    return build(tmp_path_factory.mktemp("client"), spec, SETTINGS, package="my_shop")
