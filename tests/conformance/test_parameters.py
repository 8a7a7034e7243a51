import base64
from datetime import UTC, date, datetime, timedelta

import pytest
from fluentgen.core.words import snake

# Escaped, because editors normalise some of these characters.
MULTIBYTE = "\u554a\u9f44\u4e02\u72db\u72dc\uf9f1\uf92c\uf9f1\ufa0c\ufa29".encode()
RESERVED = "begin!*'();:@ &=+$,/?#[]end"
INSTANT = datetime(2012, 1, 1, 1, 1, 1, tzinfo=UTC)
ARRAY = ["ArrayQuery1", RESERVED, None, ""]
# The value of each operation's one parameter, where its spec does not fix one.
URL_VALUES = {
    "enumValid": "green color",
    "byteMultiByte": MULTIBYTE,
    "byteEmpty": b"",
    "DateValid": INSTANT.date(),
    "DateTimeValid": INSTANT,
    "base64Url": b"lorem",
    "unixTimeUrl": datetime(2016, 4, 13, tzinfo=UTC),
    "ArrayCsvInPath": ["ArrayPath1", *ARRAY[1:]],
    "ArrayStringCsvEmpty": [],
    "ArrayStringMultiEmpty": [],
    "ArrayStringNoCollectionFormatEmpty": ["hello", "nihao", "bonjour"],
    **{
        f"ArrayString{name}Valid": ARRAY
        for name in ("Csv", "Ssv", "Tsv", "Pipes", "Multi")
    },
}
# The query parameters that each of these operations sends.
PATH_ITEMS = {
    "getAllWithValues": ("global", "pathItem", "local"),
    "getGlobalQueryNull": ("pathItem", "local"),
    "getGlobalAndLocalQueryNull": ("pathItem",),
    "getLocalPathItemQueryNull": ("global",),
}
MOMENTS = {
    "valid": datetime(2010, 1, 1, 12, 34, 56, tzinfo=UTC),
    "min": datetime.min.replace(tzinfo=UTC),
}
HEADER_VALUES = {
    "Integer": {"positive": 1, "negative": -2},
    "Long": {"positive": 105, "negative": -2},
    "Float": {"positive": 0.07, "negative": -3.0},
    "Double": {"positive": 7e120, "negative": -3.0},
    "Bool": {"true": True, "false": False},
    "String": {
        "valid": "The quick brown fox jumps over the lazy dog",
        "null": None,
        "empty": "",
    },
    "Enum": {"valid": "GREY", "null": None},
    "Date": {"valid": date(2010, 1, 1), "min": date.min},
    "Datetime": MOMENTS,
    "DatetimeRfc1123": MOMENTS,
    "Duration": {"valid": timedelta(days=123, hours=22, minutes=14, seconds=12.011)},
    "Byte": {"valid": MULTIBYTE},
}


def call_with_one_value(sdk, operation_id):
    (parameter,) = sdk.operations[operation_id]["parameters"]
    name = operation_id.partition("_")[2]
    value = (
        None if "Null" in name else URL_VALUES.get(name, parameter.get("enum", [0])[0])
    )
    call, arguments = sdk.method(operation_id), {snake(parameter["name"]): value}
    if parameter["in"] == "path" and value in (None, "", b""):
        with pytest.raises(sdk.package.UsageError):
            call(**arguments)
    else:
        call(**arguments)


def test_urls(server):
    multi = server.sdk("url-multi-collectionFormat")
    for sdk in (multi, url := server.sdk("url")):
        for operation_id in sdk.operations:
            if not operation_id.startswith("pathItems"):
                call_with_one_value(sdk, operation_id)
    client = url.client
    for name, levels in PATH_ITEMS.items():
        names = [f"{level}StringPath" for level in PATH_ITEMS["getAllWithValues"]]
        names += [f"{level}StringQuery" for level in levels]
        values = {snake(wire): wire for wire in names}
        shared = {key: values.pop(key) for key in [*values] if key.startswith("global")}
        url.client = client.with_options(**shared)
        url.method(f"pathItems_{name}")(**values)
    assert server.missed(r"^Url(Path|Queries)") == {
        "UrlPathsStringEmpty",
        "UrlPathsByteEmpty",
    }


def test_headers(server):
    sdk = server.sdk("header")
    with sdk.package.capture_responses() as responses:
        for kind, values in HEADER_VALUES.items():
            for scenario, value in values.items():
                sdk.method(f"header_param{kind}")(scenario=scenario, value=value)
                sdk.method(f"header_response{kind}")(scenario=scenario)
        assert base64.b64decode(responses[-1].headers["value"]) == MULTIBYTE
        sdk.method("header_responseProtectedKey")()
        sdk.method("header_responseExistingKey")()
        assert responses[-1].headers["user-agent"] == "overwrite"
    sdk.method("header_paramExistingKey")(user_agent="overwrite")
    request_id = "9C4D50EE-2D56-4CD3-8152-34347DC9F2B0"
    sdk.client = sdk.client.with_options(headers={"x-ms-client-request-id": request_id})
    sdk.method("header_paramProtectedKey")(content_type="text/html")
    sdk.method("header_customRequestId")()
    assert server.missed(r"^Header|^CustomHeaderInRequest") == set()
