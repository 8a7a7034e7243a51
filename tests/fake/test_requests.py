"""Routing, refusals, canned answers and pages."""

import httpx2
import pytest

from tests.fake.helpers import BOOK

STYLES = ["by_link", "by_header", "by_cursor", "by_last", "by_offset", "by_page"]


@pytest.fixture
def service(shop):
    return shop.testing.FakeService(page_size=2)


@pytest.fixture
def client(service):
    return service.client()


def test_literals_fixed_queries_and_headers_tell_operations_apart(client):
    inner = client.inner
    assert inner.count() == 7
    assert (inner.short_report(), inner.long_report()) == ("short", "long")
    assert (inner.start().text, inner.stop().text) == ("start", "stop")


def test_any_base_url_reaches_the_fake(service):
    client = service.client(base_url="http://shop.invalid/deep/down")
    customer = client.customers.create({"email": "a@b.c"})
    assert customer.url == f"http://shop.invalid/deep/down/customers/{customer.id}"
    with pytest.raises(ValueError, match="http_client"):
        service.client(http_client=httpx2.Client(transport=httpx2.MockTransport(print)))


def test_client_credentials_are_exchanged_for_a_token(library):
    service = library.testing.FakeService()
    service.client(oauth=("id", "secret")).policy.get()
    assert service.requests[-1].headers["authorization"] == "Bearer fake-access-token"


def test_an_example_that_contradicts_its_schema_is_not_used(client):
    assert client.inner.wrong().to_dict() == {"code": "AA", "size": 1}


def test_events_and_downloads_are_answered(library):
    client = library.testing.FakeService(assume_exists=True).client()
    (event,) = client.watch_events()
    assert isinstance(event.data, library.models.LoanEvent)
    assert isinstance(client.inner.books.download_cover(book_id="x"), bytes)


@pytest.mark.parametrize(
    ("body", "field", "text"),
    [
        ({"age": 20}, "email", "is required"),
        ({"email": "a", "age": 3}, "age", "must be at least 18"),
        ({"email": "a", "age": "old"}, "age", "must be of type integer"),
        ({"email": "a", "tier": "tin"}, "tier", 'must be one of "gold", "basic"'),
        ({"email": "a", "codes": ["NL", "x"]}, "codes[1]", "must match ^[A-Z]{2}$"),
        (
            {"email": "a", "address": {"floor": "x"}},
            "address.floor",
            "must be of type integer",
        ),
    ],
)
def test_a_bad_field_is_named_in_the_specs_error_shape(shop, client, body, field, text):
    with pytest.raises(shop.BadRequestError) as caught:
        client.inner.create_customer(body=body)
    detail = f"The field {field} {text}."
    assert caught.value.body.to_dict() == {
        "errors": [{"detail": detail, "field": field}]
    }
    assert list(client.customers.list()) == []


def test_a_union_is_judged_by_its_tag_and_parameters_by_their_bounds(library):
    client = library.testing.FakeService().client()
    with pytest.raises(library.BadRequestError, match=r"edition\.length is required"):
        client.books.create({**BOOK, "edition": {"kind": "audio", "pages": 1}})
    with pytest.raises(
        library.BadRequestError, match="parameter limit must be at most"
    ):
        client.books.list(limit=101).to_list()


def test_a_multipart_body_is_decoded(client, service):
    content = bytes(range(256)) + b"\r\n\n\r--\r\n"
    client.inner.upload(body={"data": ("é.bin", content), "rows": 3})
    body = service.requests[0].body
    assert (body, body["data"].filename) == ({"data": content, "rows": 3}, "é.bin")


@pytest.mark.parametrize("style", STYLES)
def test_each_style_of_paging(client, service, style):
    notes = getattr(client, style)
    for number in range(5):
        notes.create({"text": str(number)})
    service.requests.clear()
    pages = [[note.text for note in page] for page in notes.list().pages()]
    assert pages == [["0", "1"], ["2", "3"], ["4"]]
    assert len(service.requests) == 3


def test_a_request_chooses_its_page_size_and_is_told_the_count(library):
    book = library.testing.FakeService().client().books.create(BOOK)
    for _ in range(5):
        book.loans.create({"card_number": "C"})
    bodies = [page.body for page in book.loans.list(per_page=3).pages()]
    assert [(len(b.items), b.page, b.total_pages) for b in bodies] == [
        (3, 1, 2),
        (2, 2, 2),
    ]


def test_deleting_while_following_a_cursor_skips_nothing(library):
    client = library.testing.FakeService(page_size=2).client()
    for _ in range(5):
        client.books.create(BOOK)
    for book in client.books.list():
        book.delete()
    assert list(client.books.list()) == []
    with pytest.raises(library.BadRequestError, match="cursor is not from an earlier"):
        client.books.list(cursor="nonsense").to_list()
