"""The fake refuses a bad request with the status that its operation declares."""

import pytest

from tests.fake.helpers import with_fake
from tests.fluent.specs import TEXT, op, spec, thing

CASES = {
    "none": ({}, 400),
    "only": ({"422": "Unprocessable", "404": "Invalid input"}, 422),
    "both": ({"400": "No", "422": "No"}, 400),
    "described": ({"400": "Bad request", "422": "Validation failed"}, 422),
    "unusual": ({"405": "Invalid input", "409": "Conflict"}, 405),
}


@pytest.fixture(scope="module")
def sdk(tmp_path_factory):
    body = thing("name", name={**TEXT, "minLength": 1})
    api = spec({f"POST /{name}": op(body, body, id=name + "_case") for name in CASES})
    for name, (declared, _) in CASES.items():
        responses = api["paths"][f"/{name}"]["post"]["responses"]
        responses |= {
            status: {"description": text} for status, text in declared.items()
        }
    return with_fake(tmp_path_factory.mktemp("statuses"), api)


@pytest.mark.parametrize("name", CASES)
def test_a_bad_body_gets_the_declared_status(sdk, name):
    call = getattr(sdk.testing.FakeService().client().inner, name + "_case")
    with pytest.raises(sdk.ApiError, match="name") as caught:
        call(body={"name": ""})
    assert caught.value.status_code == CASES[name][1]


def test_a_failure_that_a_test_asks_for_keeps_its_status(sdk):
    service = sdk.testing.FakeService()
    service.fail("only_case", 400)
    with pytest.raises(sdk.BadRequestError):
        service.client().inner.only_case(body={"name": "a"})
