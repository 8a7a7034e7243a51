"""What a test can do: seed, look, take over and break."""

import time

import pytest

from tests.fake.helpers import BOOK


@pytest.fixture
def service(library):
    return library.testing.FakeService()


@pytest.fixture
def client(service, monkeypatch):
    def sleep(seconds):
        assert seconds == 0

    monkeypatch.setattr(time, "sleep", sleep)
    return service.client()


def test_seeding_by_path_reference_and_collection(library, service, client):
    service.seed("/books/b/loans/7", {"card_number": "C-7"})
    service.seed(client.books("c"), library.models.NewBook.from_dict(BOOK))
    third = service.seed("/books", {"title": "Persuasion"})
    assert service.requests == []
    assert client.books("b").loans(7).get().card_number == "C-7"
    assert [book.id for book in client.books.list()] == ["b", "c", third["id"]]
    assert client.books(third["id"]).get().title == "Persuasion"


def test_a_wrong_seed_is_refused(service):
    with pytest.raises(ValueError, match="title must be of type string"):
        service.seed("/books/b", {"title": 5})
    with pytest.raises(ValueError, match="/shelves/1 is not the path"):
        service.seed("/shelves/1")


def test_requests_are_recorded_decoded(service, client):
    book = client.books.create(BOOK)
    book.loans.list(page=1).to_list()
    created, listed = service.requests
    assert (created.operation, created.body, created.status) == (
        "createBook",
        BOOK,
        201,
    )
    assert (listed.path, listed.query) == (f"/books/{book.id}/loans", {"page": 1})
    assert listed.path_values == {"book_id": book.id}


@pytest.mark.parametrize("name", ["getBook", "books.get_book", "GET /books/{book_id}"])
def test_a_handler_replaces_an_operation(library, service, client, name):
    service.handle(name, lambda request: {**BOOK, "id": request.path_values["book_id"]})
    assert client.inner.books.get_book(book_id="x").id == "x"
    service.handle(name, lambda _: library.testing.Reply(403, {"detail": "Closed."}))
    with pytest.raises(library.ApiError, match="403 Forbidden: Closed"):
        client.books("x").get()
    service.handle(name, None)
    with pytest.raises(library.NotFoundError):
        client.books("x").get()


def test_a_misspelt_operation_is_refused(service):
    with pytest.raises(ValueError, match="Did you mean 'getBook'"):
        service.fail("getBok")
    with pytest.raises(ValueError, match="not a long-running"):
        service.fail_polling("getBook")


@pytest.mark.parametrize("status", [429, 503])
def test_a_failure_is_retried_without_waiting(library, service, client, status):
    service.fail("getPolicy", status, times=2)
    client.books.list().to_list()
    client.policy.get()
    assert [each.status for each in service.requests] == [200, status, status, 200]
    service.fail(status=status, times=4)
    with pytest.raises(library.ApiError) as caught:
        client.with_options(headers={"a": "b"}).policy.get()
    assert caught.value.status_code == status


def test_a_timeout(library, service, client):
    service.time_out()
    client.policy.get()
    service.time_out("createBook")
    with pytest.raises(library.ApiTimeoutError):
        client.books.create(BOOK)
    assert [each.status for each in service.requests] == [None, 200, None]
    assert list(client.books.list()) == []
