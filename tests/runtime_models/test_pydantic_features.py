"""What pydantic's users expect of any model works on the SDK's."""

import datetime
import pickle
from decimal import Decimal
from types import SimpleNamespace as Row
from typing import Annotated
from uuid import UUID

import pydantic
import pytest


def test_validators_run_once_however_a_model_is_made(models, codec):
    tags = [
        models.Tag(label="a"),
        models.Tag.model_validate({"label": "a"}),
        models.Tag.from_dict({"Label": "a"}),
        models.Tag.from_dict({"old": "a"}),
        models.Crate(tag={"Label": "a"}).tag,
        models.Tag(label="b", tags=[{"label": "a"}]).tags[0],
        codec.decode("list[models.Crate]", [{"tag": {"Label": "a"}}])[0].tag,
    ]
    assert [tag.to_dict() for tag in tags] == [{"Label": "A!"}] * len(tags)


@pytest.mark.parametrize(
    ("data", "message"),
    [({"Label": ""}, "empty label"), ({"Label": "a", "weight": 1000}, "too heavy")],
)
def test_a_validator_can_refuse(models, codec, data, message):
    with pytest.raises(pydantic.ValidationError, match=message):
        models.Tag(**data)
    with pytest.raises(codec.SdkError, match=message):
        codec.decode("models.Crate", {"tag": data})


def test_a_response_may_still_drift_beside_a_validator(models):
    for data in ({}, {"weight": "heavy", "new": 1}, {"weight": -1}):
        assert models.Tag.from_dict(data).to_dict() == data
    with pytest.raises(pydantic.ValidationError, match="greater than"):
        models.Tag(label="a", weight=-1)


def test_a_setter_runs_the_fields_validator(sdk, models):
    builder = sdk.builders.Builder(models.Crate.blank(), None)
    assert builder._set(["tag", "Label"], "a")._body().tag.label == "A!"


def test_a_union_in_a_users_model(models):
    class Mine(pydantic.BaseModel):
        shape: models.Shape
        signals: list[models.Signal] = []
        vessel: models.Vessel | None = None
        tree: models.Tree | None = None

    data = {
        "shape": {"form": "rod", "span": 1},
        "signals": [{"signalType": "red"}, {"signalType": "bell"}],
        "vessel": {"kind": "Jar", "lidSize": 2},
        "tree": [{"a": [1]}],
    }
    mine = Mine.model_validate(data)
    found = [mine.shape, *mine.signals, mine.vessel]
    assert [type(each).__name__ for each in found] == ["Rod", "Lamp", "Bell", "Jar"]
    assert mine.model_dump(mode="json", by_alias=True, exclude_unset=True) == data
    assert Mine.model_validate_json(mine.model_dump_json()) == mine
    for mode in ("validation", "serialization"):
        assert {"Rod", "Lamp"} < Mine.model_json_schema(mode=mode)["$defs"].keys()
    with pytest.raises(pydantic.ValidationError, match="shape"):
        Mine(shape={"unheard": "of"})


def test_pydantics_own_unions_of_models(models):
    tagged = Annotated[models.Slab | models.Rod, pydantic.Field(discriminator="form")]
    for union in (tagged, models.Slab | models.Rod):
        adapter = pydantic.TypeAdapter(union)
        rod = adapter.validate_python({"form": "rod", "span": 1})
        assert type(rod) is models.Rod
        assert adapter.dump_json(rod) == b'{"form":"rod","span":1}'


def test_a_fastapi_route(models):
    fastapi = pytest.importorskip("fastapi")
    from fastapi.testclient import TestClient

    app = fastapi.FastAPI()

    @app.post("/shapes")
    def echo(shape: models.Shape) -> models.Shape:
        assert type(shape) is models.Rod
        return shape

    @app.get("/job", response_model=models.Job, response_model_exclude_unset=True)
    def job():
        return Row(properties=Row(node_count=1, settings=Row(script="a")))

    client, rod = TestClient(app), {"form": "rod", "span": 1.5}
    assert client.post("/shapes", json=rod).json() == rod
    assert client.post("/shapes", json={"form": "rod"}).status_code == 422
    properties = {"nodeCount": 1, "settings": {"script": "a"}}
    assert client.get("/job").json() == {"properties": properties}
    assert {"Rod", "Settings"} < app.openapi()["components"]["schemas"].keys()


def test_from_attributes_reaches_nested_models(models):
    row = Row(
        location="west",
        vm_size="big",
        accounts=[Row(user_name="a")],
        vessel=Row(kind="Jar", lid_size=2),
        shape=Row(form="rod", span=1),
    )
    cluster = models.Cluster.model_validate(row, from_attributes=True)
    assert cluster.accounts == [models.Account(user_name="a")]
    assert cluster.vessel == models.Jar(lid_size=2)
    assert cluster.shape == models.Rod(form="rod", span=1)
    with pytest.raises(pydantic.ValidationError, match="account"):
        models.Cluster(location="west", vm_size="big", account=Row(user_name="a"))


@pytest.mark.parametrize(
    "properties",
    [
        {"nodeCount": "1"},
        {"nodeCount": 1, "settings": {"script": "a", "count": "1"}},
        {"nodeCount": 1, "vessel": {"kind": "Jar", "lidSize": "1"}},
    ],
)
def test_strict_reaches_nested_models(models, properties):
    adapter, data = pydantic.TypeAdapter(list[models.Job]), {"properties": properties}
    assert adapter.validate_python([data]) == [models.Job.model_validate(data)]
    with pytest.raises(pydantic.ValidationError, match="valid integer"):
        models.Job.model_validate(data, strict=True)
    with pytest.raises(pydantic.ValidationError, match="valid integer"):
        adapter.validate_python([data], strict=True)


def test_a_subclass_with_types_of_its_own(models):
    class Owner(pydantic.BaseModel):
        account: models.Account

    class Mine(models.Cluster):
        model_config = pydantic.ConfigDict(validate_assignment=True)
        key: UUID | None = None
        price: Decimal | None = None
        owner: Owner | None = None
        pair: tuple[models.Account, ...] = ()

        @pydantic.computed_field
        def where(self) -> str:
            return self.location

        @pydantic.field_serializer("made_at")
        def _year(self, value):
            return value and value.year

    account = {"userName": "a"}
    data = {"location": "west", "vmSize": "big", "madeAt": "2024-05-06T07:08:09Z"}
    data |= {"key": str(UUID(int=1)), "price": 1.5, "account": account}
    data |= {"owner": {"account": account}, "pair": [account]}
    for mine in (Mine.model_validate(data), Mine.from_dict(data)):
        assert (mine.key, mine.price) == (UUID(int=1), Decimal("1.5"))
        assert mine.account == mine.owner.account == mine.pair[0]
        assert mine.model_dump(include={"where", "made_at"}) == {
            "where": "west",
            "made_at": 2024,
        }
        mine.made_at = "2025-01-01T00:00:00Z"
        assert isinstance(mine.made_at, datetime.datetime)
        with pytest.raises(pydantic.ValidationError):
            mine.note = 3
    assert "Owner" in Mine.model_json_schema()["$defs"]


def test_drifted_data_dumps_without_a_warning(models, recwarn):
    data = {"location": 1, "account": "x", "madeAt": "soon", "accounts": {"a": 1}}
    cluster = pickle.loads(pickle.dumps(models.Cluster.from_dict(data)))
    assert cluster.model_dump(mode="json", by_alias=True, exclude_unset=True) == data
    assert not recwarn


def test_a_subclass_keeps_its_hooks_when_it_is_read(models):
    class Counted(models.Crate):
        _reads: int = 0

        def model_post_init(self, context):
            self._reads += 1

    class Checked(models.Crate):
        @pydantic.field_validator("tag")
        @classmethod
        def _refuse(cls, value):
            raise ValueError("no tags")

    assert Counted.from_dict({"new": 1})._reads == 1
    with pytest.raises(pydantic.ValidationError, match="no tags") as caught:
        Checked.from_dict({"tag": "a secret"})
    assert "a secret" not in str(caught.value.errors())


def test_a_plain_model_is_read_without_pydantics_callbacks(models, monkeypatch):
    monkeypatch.setattr(models.Crate, "model_validate", None)
    plain = type("Plain", (models.Crate,), {})
    assert plain.from_dict({"tag": 1, "new": 2}).to_dict() == {"tag": 1, "new": 2}
