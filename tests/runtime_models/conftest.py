import pytest

from tests.runtime_models.helpers import load_sdk


@pytest.fixture(scope="package")
def sdk(tmp_path_factory):
    return load_sdk(tmp_path_factory.mktemp("sample"), "sample_sdk")


@pytest.fixture(scope="package")
def models(sdk):
    return sdk.models


@pytest.fixture(scope="package")
def codec(sdk):
    return sdk.codec
