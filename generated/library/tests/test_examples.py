"""The examples of README.md and docs/, run against the fake service."""

import pytest

# isort: split

from library import Client, NotFoundError, resources
from library.testing import FakeService, Request


@pytest.fixture
def service() -> FakeService:
    return FakeService(assume_exists=True)


@pytest.fixture
def client(service: FakeService) -> Client:
    return service.client()


def last_request(service: FakeService, operation: str) -> Request:
    return [each for each in service.requests if each.operation == operation][-1]


def test_call_client(service: FakeService, client: Client) -> None:
    items = list(client.watch_events())
    assert None not in items
    request = last_request(service, "watchEvents")
    assert request.method == "GET"
    assert "/events" in request.path


@pytest.fixture
def book(client: Client) -> resources.Book:
    book = (
        client.books.define()
        .with_title("Middlemarch")
        .with_author("George Eliot")
        .with_edition({"kind": "print", "pages": 880})
        .create()
    )
    return book


def test_create_book(book: resources.Book) -> None:
    found = book.get()
    assert found.title == "Middlemarch"
    assert found.author == "George Eliot"


def test_list_book(client: Client, book: resources.Book) -> None:
    items = list(client.books.list())
    keys = [each.id for each in items]
    assert keys == [book.id]


def test_update_book(book: resources.Book) -> None:
    updated = book.update().with_genres(["fiction"]).apply()
    assert updated.genres == ["fiction"]
    found = book.get()
    assert found.genres == ["fiction"]


def test_delete_book(book: resources.Book) -> None:
    book.delete()
    with pytest.raises(NotFoundError):
        book.get()


@pytest.fixture
def loan(book: resources.Book) -> resources.Loan:
    loan = book.loans.define().with_card_number("C-1042").create()
    return loan


def test_create_loan(loan: resources.Loan) -> None:
    found = loan.get()
    assert found.card_number == "C-1042"


def test_list_loan(book: resources.Book, loan: resources.Loan) -> None:
    items = list(book.loans.list())
    keys = [each.id for each in items]
    assert keys == [loan.id]


def test_delete_loan(loan: resources.Loan) -> None:
    loan.delete()
    with pytest.raises(NotFoundError):
        loan.get()


def test_get_policy(service: FakeService, client: Client) -> None:
    result = client.policy.get()
    assert isinstance(result, resources.Policy)
    request = last_request(service, "getPolicy")
    assert request.method == "GET"
    assert "/policy" in request.path


def test_update_policy(client: Client) -> None:
    updated = client.policy.update().with_loan_days(2).apply()
    assert updated.loan_days == 2
    found = client.policy.get()
    assert found.loan_days == 2
