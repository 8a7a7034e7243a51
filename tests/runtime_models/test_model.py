import copy
import inspect
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pydantic
import pytest

from tests.runtime_models.helpers import exact, load_sdk

BASE = {"location": "west", "vmSize": "big", "kind": "gpu"}


@pytest.fixture
def make(models):
    return lambda **more: models.Cluster(location="west", vm_size="big", **more)


def test_only_what_is_set_is_sent(make):
    cluster = make(note=None)
    assert isinstance(cluster, pydantic.BaseModel)
    assert (cluster.id, cluster.account) == (None, None)
    assert cluster.to_dict() == {**BASE, "note": None}
    del cluster.note
    cluster.ratio = 1
    assert exact(cluster.to_dict()) == exact({**BASE, "ratio": 1})
    assert cluster.model_fields_set == {"location", "vm_size", "kind", "ratio"}


def test_the_constructor_converts(make, models):
    cluster = make(
        priority="low",
        tier=7,
        ratio=2,
        made_at="2024-05-06T07:08:09.1234567Z",
        accounts=[{"userName": "a", "new": 1}, {"user_name": "b"}],
        vessel={"kind": "Jar", "lidSize": 2},
        shape={"form": "rod", "span": 1},
    )
    assert cluster.priority is models.Priority.LOW
    assert (type(cluster.tier), type(cluster.ratio)) == (models.Tier, int)
    assert (type(cluster.vessel), type(cluster.shape)) == (models.Jar, models.Rod)
    data = cluster.to_dict()
    assert data["madeAt"] == "2024-05-06T07:08:09.1234567Z"
    assert data["accounts"] == [{"userName": "a", "new": 1}, {"userName": "b"}]


@pytest.mark.parametrize(
    ("keywords", "place"),
    [
        ({"noet": "x"}, ("noet",)),
        ({"note": 3}, ("note",)),
        ({"kind": "cpu"}, ("kind",)),
        ({"ratio": "wide"}, ("ratio",)),
        ({"made_at": "soon"}, ("made_at",)),
        ({"account": "x"}, ("account",)),
        ({"accounts": [{}]}, ("accounts", 0, "user_name")),
        ({"shape": {"form": "rod"}}, ("shape", "span")),
    ],
)
def test_the_constructor_names_what_is_wrong(make, keywords, place):
    with pytest.raises(pydantic.ValidationError) as caught:
        make(**keywords)
    assert [error["loc"] for error in caught.value.errors()] == [place]


def test_a_misspelt_attribute_is_an_error(make):
    with pytest.raises(ValueError, match="noet"):
        make().noet = "x"
    with pytest.raises(AttributeError, match="noet"):
        _ = make().noet


@pytest.mark.parametrize(
    "keywords",
    [{"password": "hunter2"}, {"pasword": "hunter2"}, {"password": ["hunter2"]}],
)
def test_errors_hold_no_secret(models, make, keywords):
    for build in (lambda: models.Account(**keywords), lambda: make(account=keywords)):
        with pytest.raises(pydantic.ValidationError) as caught:
            build()
        error = caught.value
        assert "hunter2" not in f"{error} {error!r} {error.errors()} {error.json()}"
        assert error.__context__ is None


@pytest.mark.parametrize(
    "data",
    [
        {"account": {"adminPassword": "hunter2"}},
        {"account": {"AdminPassword": "hunter2"}},
        {"account": [{"adminPassword": "hunter2"}]},
        {"accounts": {"adminPassword": "hunter2"}},
        {"vessel": {"kind": "new", "code": "hunter2"}},
        {"signal": {"signalType": "new", "pin": "hunter2"}},
    ],
)
def test_secrets_stay_hidden_in_drifted_data(models, codec, data):
    cluster = models.Cluster.from_dict(data)
    assert "hunter2" not in f"{cluster} {cluster!r} {cluster.signal}"
    assert cluster.to_dict() == data
    assert codec.secrets_in(cluster) == {"hunter2"}
    assert codec.secrets_in(data, "models.Cluster") == {"hunter2"}


def test_repr_shows_what_is_set(models):
    account = models.Account.from_dict({"adminPassword": "x", "new": 1})
    assert repr(account) == "Account(password='***', additional_properties={'new': 1})"


def test_unknown_fields_never_collide(models):
    data = {"user_name": "b", "to_dict": 1, "__class__": 2, "model_config": 3, "n": 4}
    account = models.Account.from_dict(data)
    assert (account.user_name, account.n) == (None, 4)
    assert account.additional_properties == account.model_extra == data
    assert account.model_dump()["user_name"] is None
    account.additional_properties["more"] = 5
    del account.additional_properties["n"]
    assert account.to_dict().keys() == data.keys() - {"n"} | {"more"}


def test_awkward_names(models):
    awkward = models.Awkward(
        part_code="a", part_code_2="b", empty="c", self="d", list=[{"userName": "e"}]
    )
    wire = {"partCode": "a", "part_code": "b", "": "c", "self": "d"}
    assert awkward.to_dict() == {**wire, "list": [{"userName": "e"}]}
    assert models.Awkward.model_validate(awkward.to_dict()) == awkward
    assert models.Awkward.model_validate(awkward.model_dump()) == awkward


def test_typed_extras(models):
    for ledger in (
        models.Ledger(label="a", ops={"userName": "b"}),
        models.Ledger.from_dict({"label": "a", "ops": {"userName": "b"}}),
    ):
        assert ledger.additional_properties == {"ops": models.Account(user_name="b")}


def test_a_constant_is_sent_by_new_models_only(models):
    assert models.Cluster.blank().to_dict() == {"kind": "gpu"}
    read = models.Cluster.from_dict({})
    assert (read.kind, read.to_dict()) == ("gpu", {})


def test_a_renamed_attribute_warns(models):
    with pytest.warns(DeprecationWarning, match="use location") as warnings:
        cluster = models.Cluster(region="west", vm_size="big")
        cluster.region += "2"
    assert cluster.location == "west2"
    assert [warning.filename for warning in warnings] == [__file__] * 3


def test_model_dump(make, models):
    moment = datetime(2024, 5, 6, tzinfo=UTC)
    cluster = make(made_at=moment, vessel=models.Jar(lid_size=1), note=None)
    assert cluster.model_dump()["account"] is None
    assert cluster.model_dump(include={"made_at": True, "vessel": {"lid_size"}}) == {
        "made_at": moment,
        "vessel": {"lid_size": 1},
    }
    assert "note" not in cluster.model_dump(exclude_none=True)
    assert "note" not in cluster.model_dump(exclude_defaults=True)
    wire = cluster.model_dump(mode="json", by_alias=True, exclude_unset=True)
    assert wire == cluster.to_dict()
    assert models.Cluster.model_validate(cluster.model_dump()) == cluster
    assert models.Cluster.model_validate_json(cluster.model_dump_json()) == cluster
    assert models.Cluster.model_validate_json(cluster.to_json()) == cluster
    assert dict(cluster)["vm_size"] == "big"


@pytest.mark.parametrize(
    "duplicate",
    [
        copy.copy,
        copy.deepcopy,
        lambda model: model.model_copy(deep=True),
        lambda model: pickle.loads(pickle.dumps(model)),
    ],
)
def test_copies_are_equal_and_separate(models, duplicate):
    data = {"priority": "odd", "tier": 9, "new": [1], "signal": {"signalType": "x"}}
    spelled = {"moment": "2024-05-06t07:08:09.50z", "span": "PT60S", "blob": "YQ"}
    for cls, fields in ((models.Cluster, data), (models.Formats, spelled)):
        original = cls.from_dict(fields)
        variant = duplicate(original)
        assert variant == original
        assert variant.to_dict() == fields
        variant.additional_properties["more"] = 1
        assert variant != original


def test_model_copy_and_construct(make, models):
    assert make().model_copy(update={"note": "a"}).to_dict() == {**BASE, "note": "a"}
    assert models.Account.model_construct(user_name=3).to_dict() == {"userName": 3}


def test_pydantic_can_describe_and_nest_a_model(models):
    models.Cluster.model_rebuild()
    field = models.Cluster.model_fields["accounts"]
    assert field.annotation == list[models.Account] | None
    assert "location" in inspect.signature(models.Cluster).parameters

    class Mine(pydantic.BaseModel):
        account: models.Account
        lefts: list[models.Left] = []

    mine = Mine(account={"userName": "a"})
    assert mine.model_dump()["account"] == {"user_name": "a", "password": None}
    assert Mine.model_json_schema()["$defs"]["Right"]["title"] == "Right"
    assert "Left" in models.Left.model_json_schema()["$defs"]
    schema = models.Cluster.model_json_schema()
    assert schema["required"] == ["location", "vmSize"]
    assert schema["$defs"]["Account"]["properties"]["userName"]["type"] == "string"


def test_pydantics_own_entry_points(models):
    models.Account.model_rebuild(force=True)
    adapter = pydantic.TypeAdapter(models.Account)
    account = adapter.validate_python({"userName": "a", "new": 1})
    assert adapter.dump_json(account) == b'{"user_name":"a","password":null,"new":1}'
    if "extra" in inspect.signature(models.Account.model_validate).parameters:
        with pytest.raises(pydantic.ValidationError, match="new"):
            models.Account.model_validate(account.to_dict(), extra="forbid")


def test_a_users_subclass_is_ordinary_pydantic(models):
    class Mine(models.Account):
        age: int = 3
        pets: list[str] = pydantic.Field(default_factory=list)
        _cache: int = 1

        @pydantic.field_validator("user_name")
        @classmethod
        def upper(cls, value):
            return value.upper()

    mine = Mine(user_name="a", password="hunter2")
    mine.pets.append("cat")
    mine._cache += 1
    assert (mine.age, mine._cache) == (3, 2)
    assert "hunter2" not in repr(mine)
    wire = {"userName": "A", "adminPassword": "hunter2", "pets": ["cat"]}
    assert mine.to_dict() == wire
    assert mine.model_dump()["age"] == 3
    assert type(Mine.from_dict(wire)) is Mine


def test_models_load_on_first_use_from_any_thread(tmp_path, models):
    other = load_sdk(tmp_path, "other_sdk")
    assert issubclass(other.models.Cluster, other.models.Resource)
    other.models.Account(user_name="a")
    assert "other_sdk.models._far" not in sys.modules
    data = [{"far": {"miles": 1}, "vessel": {"kind": "Pot"}}] * 32
    with ThreadPoolExecutor(8) as pool:
        clusters = list(pool.map(other.models.Cluster.from_dict, data))
    assert {type(cluster.far) for cluster in clusters} == {other.models.Far}
    assert type(models.Cluster.from_dict(data[0]).far) is models.Far
