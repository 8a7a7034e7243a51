import time

import pytest

FRAGMENT = {"api_version": "1.6", "tenant": "test_user"}
# Each operation's arguments, and the number of items that it lists.
LISTS = {
    "getNoItemNamePages": ({}, 1),
    "getEmptyNextLinkNamePages": ({}, 1),
    "getNullNextLinkNamePages": ({}, 1),
    "getSinglePages": ({}, 1),
    "getSinglePagesWithBodyParams": ({"body": {"name": "body"}}, 1),
    "firstResponseEmpty": ({}, 1),
    "getMultiplePages": ({}, 10),
    "getWithQueryParams": (
        {"required_query_parameter": 100, "query_constant": True},
        2,
    ),
    "duplicateParams": ({"filter": "foo"}, 1),
    "pageWithMaxPageSize": ({}, 0),
    "getOdataMultiplePages": ({}, 10),
    "getMultiplePagesWithOffset": ({"offset": 100}, 10),
    "getMultiplePagesRetryFirst": ({}, 10),
    "getMultiplePagesRetrySecond": ({}, 10),
    "getMultiplePagesFragmentNextLink": (FRAGMENT, 10),
    "getMultiplePagesFragmentWithGroupingNextLink": (FRAGMENT, 10),
    "GetMultiplePagesLRO": ({}, 10),
    "appendApiVersion": ({}, 1),
    "replaceApiVersion": ({}, 1),
    "getPagingModelWithItemNameWithXMSClientName": ({}, 1),
}
FAILURES = (
    "getSinglePagesFailure",
    "getMultiplePagesFailure",
    "getMultiplePagesFailureUri",
)


def test_paging(server, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    sdk = server.sdk("paging")
    for name, (arguments, count) in LISTS.items():
        products = sdk.method(f"Paging_{name}", "iter_")(**arguments).to_list()
        names = [product.properties.name.lower() for product in products]
        assert names == ["product"] * count, name
    for name in FAILURES:
        with pytest.raises(sdk.package.ApiError):
            sdk.method(f"Paging_{name}", "iter_")().to_list()

    sdk = server.sdk("custom-baseUrl-paging")
    for name in ("getPagesPartialUrl", "getPagesPartialUrlOperation"):
        products = sdk.method(f"Paging_{name}", "iter_")()
        assert [product.properties.id for product in products] == [1, 2]
    assert server.missed(r"^Paging") == set()
