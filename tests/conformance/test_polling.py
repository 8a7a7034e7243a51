import re
import time

import pytest

REQUEST_ID = {"x-ms-client-request-id": "9C4D50EE-2D56-4CD3-8152-34347DC9F2B0"}
# Outside the management plane, a 201 that names nothing to poll is a success.
ENDS_WELL = r"SADs_(delete204Succeeded|putError201NoProvisioningStatePayload)"
RESULTS = {
    "LROs_post202List": [{"id": "100", "name": "foo"}],
    "LROs_post200WithPayload": {"id": "1", "name": "product"},
    "LROs_putNonResource": {"id": "100", "name": "sku"},
    "LROs_putAsyncNonResource": {"id": "100", "name": "sku"},
    "LROs_postDoubleHeadersFinalLocationGet": {"id": "100", "name": "foo"},
    "LROs_postDoubleHeadersFinalAzureHeaderGet": {"id": "100", "status": "succeeded"},
    "LROs_postDoubleHeadersFinalAzureHeaderGetDefault": {"id": "100", "name": "foo"},
}


def expected_error(sdk, name):
    if re.search(ENDS_WELL, name):
        return None
    if name.startswith("LROSADs"):
        return sdk.package.ApiError
    failed = re.search("Failed|canceled", name)
    return sdk.package.OperationFailedError if failed else None


def as_data(result):
    return (
        [as_data(item) for item in result] if type(result) is list else result.to_dict()
    )


def test_long_running_operations(server, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    # Some scenarios answer a POST with 500, and expect it again.
    sdk = server.sdk("lro", retry_all_methods=True, headers=REQUEST_ID)
    for name in sdk.operations:
        server.http.cookies.clear()
        begin = sdk.method(name, "begin_")
        if name == "LROs_patch200SucceededIgnoreHeaders":
            # Its status header names no real URL, but the SDK believes such a header.
            assert not begin().done()
            continue
        if error := expected_error(sdk, name):
            with pytest.raises(error):
                begin().result()
                pytest.fail(f"{name} ended well")
            continue
        result = begin().result()
        if name in RESULTS:
            assert as_data(result) == RESULTS[name], name
        elif re.search(
            r"(?<!SADs)_(put|patch)(?!202Retry200|200SucceededNoState)", name
        ):
            assert result.properties.provisioning_state == "Succeeded", name

    sdk = server.sdk("lro-parameterized-endpoints")
    for name, arguments in {
        "pollWithParameterizedEndpoints": {},
        "pollWithConstantParameterizedEndpoints": {"constant_parameter": "iAmConstant"},
    }.items():
        assert sdk.method(name, "begin_")(**arguments).result() == "success"
    assert server.missed(r"^LRO|^CustomHeader(Put|Post)") == set()
