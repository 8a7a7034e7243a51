"""`diff` sees a kind of member that it has never heard of."""

from dataclasses import dataclass

import pytest
from fluentgen.infer.tree import Role
from fluentgen.surface.members import Call, Member
from fluentgen.surface.resources import NodeClasses

from tests.diff.helpers import compared, found, shop

PET = "/pets/{petId}"


@dataclass(slots=True, kw_only=True)
class Exists(Member):
    kind = "exists"
    get: Call


@pytest.fixture(autouse=True)
def exists(monkeypatch):
    """A reference gains a method, if its `get` names one in its summary."""
    usual = NodeClasses._methods

    def methods(self, endpoints):
        yield from usual(self, endpoints)
        for each in endpoints:
            name = each.operation.doc.summary
            if each.role is Role.GET and name in ("exists", "is_there"):
                yield Exists(id="exists", name=name, get=each.method)

    monkeypatch.setattr(NodeClasses, "_methods", methods)


def shop_with(name):
    spec = shop()
    spec["paths"][PET]["get"]["summary"] = name
    return spec


@pytest.mark.parametrize(
    ("old", "new", "level", "code"),
    [
        ("", "exists", "additive", "sdk-added"),
        ("exists", "", "breaking", "sdk-removed"),
        ("exists", "is_there", "breaking", "sdk-name-changed"),
    ],
)
def test_it_comes_goes_and_is_renamed(tmp_path, old, new, level, code):
    changes = compared(tmp_path, shop_with(old), shop_with(new))
    assert found(changes, level) == {(code, "Pet.exists")}


def test_it_goes_untold_with_the_operation_that_it_uses(tmp_path):
    new = shop()
    del new["paths"][PET]["get"]
    assert found(compared(tmp_path, shop_with("exists"), new), "breaking") == {
        ("operation-removed", "client.inner.get_pet")
    }
