from types import SimpleNamespace

import pytest


@pytest.fixture
def fresh(sdk):
    return sdk.builders.JobImpl(sdk.models.Job.blank(), "owner")


@pytest.fixture
def job(fresh):
    return fresh.with_node_count(2)


def missing(call):
    with pytest.raises(Exception, match="needs") as caught:
        call()
    assert type(caught.value).__name__ == "MissingFieldError"
    return str(caught.value)


def test_a_chain_builds_models(job, models):
    job.with_tag("a", "b").define_account().with_user_name("ops").attach()
    assert type(job.inner.properties) is models.Properties
    assert job.create() == {
        "tags": {"a": "b"},
        "properties": {"nodeCount": 2, "accounts": [{"userName": "ops"}]},
    }
    assert job.create() == job.patch()


def test_what_the_caller_passed_is_not_shared(job, models):
    tags, settings = {"a": "b"}, models.Settings(script="x")
    accounts = (models.Account(user_name="a"),)
    job.with_tags(tags).with_tag("c", "d").with_settings(settings).with_count(1)
    job.with_accounts(accounts).define_account().with_user_name("b").attach()
    accounts[0].user_name = "changed"
    assert (tags, settings.to_dict()) == ({"a": "b"}, {"script": "x"})
    assert [a.user_name for a in job.inner.properties.accounts] == ["a", "b"]


def test_plain_data_becomes_a_model(job):
    assert job.with_settings({"script": "x"}).inner.properties.settings.script == "x"


def test_ids(job, models):
    for value in (
        "c1",
        {"id": "c1"},
        models.ResourceId(id="c1"),
        models.Cluster.from_dict({"id": "c1", "location": "west"}),
        SimpleNamespace(id="c1"),
        SimpleNamespace(_resource_id=lambda: "c1"),
    ):
        assert job.with_cluster(value).create()["properties"]["cluster"] == {"id": "c1"}
    with pytest.raises(Exception, match=r"properties\.cluster needs an id"):
        job.with_cluster(models.Cluster.blank())


def test_shortcuts_and_children_compose_in_any_order(job):
    child = job.with_count(1).define_settings().with_script("x")
    assert child.inner.count == 1
    assert job.inner.properties.settings.script is None
    job.with_count(3)
    assert child.attach().create()["properties"]["settings"] == {
        "count": 3,
        "script": "x",
    }


def test_a_variant_continues_its_parent_class_but_not_its_sibling(job):
    job.with_volume(1).define_jar().attach()
    assert job.create()["properties"]["vessel"] == {"volume": 1, "kind": "Jar"}
    job.define_flask().attach()
    assert job.create()["properties"]["vessel"] == {"kind": "flask"}


def test_attaching_twice_adds_once(job):
    child = job.define_account().with_user_name("a")
    assert child.attach() is child.attach() is job
    assert len(job.inner.properties.accounts) == 1


def test_a_child_made_by_hand_returns_its_parent(sdk):
    inner = sdk.models.Settings.blank()
    assert sdk.builders.SettingsImpl(inner, "p").with_script("x").attach() == "p"
    assert inner.script == "x"


def test_everything_missing_is_named_once(fresh):
    child = fresh.with_count(1).define_account()
    assert missing(child.attach) == "AccountImpl needs with_user_name()."
    assert missing(fresh.create) == (
        "JobImpl needs with_node_count(), properties.settings.script, "
        "attach() on AccountImpl."
    )
    fresh._partial = True
    assert missing(fresh.patch) == (
        "JobImpl needs with_node_count(), attach() on AccountImpl."
    )


def test_edits_are_replayed_on_what_was_fetched(job, models):
    data = {
        "etag": "1",
        "tags": {"old": "1"},
        "properties": {
            "accounts": [{"userName": "a"}],
            "settings": {"count": 5, "mounts": [{"userName": "m"}], "new": True},
        },
    }
    current = models.Nothing.from_dict(data)
    job.with_tag("new", "2").define_account().with_user_name("b").attach()
    settings = job.define_settings().with_script("x")
    settings.define_mount().with_user_name("n").attach().attach()
    job.inner.additional_properties["direct"] = 1
    expected = {
        "etag": "1",
        "direct": 1,
        "tags": {"old": "1", "new": "2"},
        "properties": {
            "nodeCount": 2,
            "accounts": [{"userName": "a"}, {"userName": "b"}],
            "settings": {
                "count": 5,
                "script": "x",
                "mounts": [{"userName": "m"}, {"userName": "n"}],
                "new": True,
            },
        },
    }
    assert job.put(current) == job.put(current) == expected
    assert current.to_dict() == data


def test_a_change_made_on_inner_counts(job):
    child = job.define_settings().with_script("x")
    child.inner.count = 4
    assert child.attach().inner.properties.settings.count == 4


def test_repr_hides_secrets(job):
    child = job.define_account().with_user_name("a").with_password("hunter2")
    assert repr(child) == "AccountImpl(Account(user_name='a', password='***'))"
    assert "hunter2" not in repr(child.attach())


def test_text_is_not_taken_for_a_list(job):
    with pytest.raises(Exception, match=r"properties\.accounts takes a list"):
        job.with_accounts("ops")


def test_a_body_with_no_class_of_its_own(sdk):
    job = sdk.builders.JobImpl(sdk.models.ApiModel.blank(), None).with_node_count(2)
    job.with_tag("a", "b").with_cluster("c1").with_count(1)
    job.define_settings().with_script("x").attach()
    job.define_account().with_user_name("ops").attach()
    assert job.create() == {
        "tags": {"a": "b"},
        "properties": {
            "nodeCount": 2,
            "cluster": {"id": "c1"},
            "settings": {"count": 1, "script": "x"},
            "accounts": [{"userName": "ops"}],
        },
    }
