"""What is created can be read, listed, changed and deleted."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.fake.helpers import BOOK


@pytest.fixture
def service(shop):
    return shop.testing.FakeService()


@pytest.fixture
def client(service):
    return service.client()


def test_a_resource_lives_and_takes_its_children_with_it(library):
    client = library.testing.FakeService().client()
    book = client.books.create(BOOK)
    loan = book.loans.define().with_card_number("C-1").create()
    other = client.books.create(BOOK)
    assert (loan.id, loan.book_id, loan.card_number) == (1, book.id, "C-1")
    assert book.added_at.year == 2024 and book.id != other.id
    assert [each.id for each in book.loans.list()] == [1]
    assert list(other.loans.list()) == []
    assert loan.renew(body={"days": 3}).card_number == "C-1"
    book.delete()
    assert [each.id for each in client.books.list()] == [other.id]
    for call in book.get, loan.get, book.delete, book.loans.list().to_list:
        with pytest.raises(library.NotFoundError, match=f"/books/{book.id} was not"):
            call()


def test_a_patch_merges_and_null_removes(library):
    book = (
        library.testing.FakeService().client().books.create({**BOOK, "subtitle": "A"})
    )
    book.update().with_subtitle(None).with_genres(["fiction"]).apply()
    assert (book.title, book.subtitle, book.genres) == ("Emma", None, ["fiction"])


def test_a_singleton_exists_from_the_start_and_keeps_changes(library):
    client = library.testing.FakeService().client()
    before = client.policy.get().inner.to_dict()
    name = next(name for name, value in before.items() if type(value) is int)
    client.inner.policy.replace_policy(body={**before, name: 33})
    assert client.policy.get().inner.to_dict() == {**before, name: 33}


def test_a_form_is_typed_and_secrets_stay_in(client, service):
    sent = {"email": "a@b.c", "age": 30, "vip": True, "codes": ["NL"]}
    sent["address"] = {"floor": 2}
    customer = client.customers.create({**sent, "pin": "1234", "password": "x"})
    assert service.requests[0].body == {**sent, "pin": "1234", "password": "x"}
    assert customer.refresh().inner.to_dict() == {
        **sent,
        "id": "cus_00000000",
        "url": "https://fake.invalid/api/v2/customers/cus_00000000",
        "tier": "basic",
        "updated_at": "2024-01-01T00:00:01Z",
    }


def test_a_put_replaces_all_but_what_the_service_owns(client):
    old = client.customers.create({"email": "a@b.c", "age": 30})
    body = {"customer": {"email": "new@b.c"}}
    new = client.inner.replace_customer(customer_id=old.id, body=body).customer
    assert (new.id, new.email, new.age) == (old.id, "new@b.c", None)
    assert new.updated_at > old.updated_at


def test_a_json_patch_is_applied_or_refused(shop, client):
    key = client.customers.create({"email": "a@b.c", "codes": ["NL"]}).id
    steps = [{"op": "add", "path": "/codes/-", "value": "BE"}]
    patched = client.inner.patch_customer(customer_id=key, body=steps)
    assert patched.customer.codes == ["NL", "BE"]
    with pytest.raises(shop.BadRequestError, match="cannot remove /age"):
        steps = [{"op": "remove", "path": "/age"}]
        client.inner.patch_customer(customer_id=key, body=steps)


def test_a_query_parameter_with_a_fields_name_filters(client):
    for vip in True, False:
        client.customers.create({"email": f"{vip}@b.c", "vip": vip})
    assert [each.email for each in client.customers.list(vip=False)] == ["False@b.c"]


def test_what_is_created_in_one_place_is_found_at_its_own_path(shop, client):
    mine = client.my.projects.create({"name": "a", "init": True})
    client.teams("red").projects.create({"name": "b"})
    assert mine.inner.to_dict() == {
        "name": "a",
        "url": "https://fake.invalid/api/v2/projects/user/a",
    }
    assert client.projects("red", "b").get().name == "b"
    assert [each.name for each in client.teams("red").projects.list()] == ["b"]
    assert list(client.teams("blue").projects.list()) == []
    with pytest.raises(shop.ConflictError, match="a already exists"):
        client.my.projects.create({"name": "a"})


def test_a_new_name_moves_a_resource(shop, client):
    client.my.projects.create({"name": "a"}).update().with_name("b").apply()
    assert client.projects("user", "b").get().url.endswith("/projects/user/b")
    with pytest.raises(shop.NotFoundError):
        client.projects("user", "a").get()


def test_what_no_call_creates_is_made_up_and_stays_the_same(client):
    listed = [each.inner.to_dict() for each in client.countries.list()]
    assert [each["code"] for each in listed] == ["AA", "AB", "AC"]
    assert client.countries("AB").get().inner.to_dict() == listed[1]
    assert client.countries("NL").get().code == "NL"


def test_a_file_comes_back(client):
    client.inner.put_file(name="a b/c", body=b"\x00\xff")
    assert client.inner.get_file(name="a b/c") == b"\x00\xff"


def test_assume_exists_makes_up_all_but_the_deleted(library):
    client = library.testing.FakeService(assume_exists=True).client()
    loan = client.books("x").loans(9).get()
    assert (loan.id, loan.book_id) == (9, "x")
    client.books("x").delete()
    with pytest.raises(library.NotFoundError):
        loan.get()


def test_async_and_sync_clients_share_one_service(library):
    service = library.testing.FakeService()

    async def create():
        async with service.async_client() as client:
            return (await client.books.create(BOOK)).id

    assert service.client().books(asyncio.run(create())).get().title == "Emma"
    assert list(library.testing.FakeService().client().books.list()) == []


def test_threads_get_distinct_keys(library):
    client = library.testing.FakeService().client()
    with ThreadPoolExecutor(8) as pool:
        keys = set(pool.map(lambda _: client.books.create(BOOK).id, range(64)))
    assert {book.id for book in client.books.list()} == keys and len(keys) == 64
