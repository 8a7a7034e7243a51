"""An edit that would stay but no longer work is reported, and keeps being reported."""

import json
import shutil

import pytest
from click.testing import CliRunner
from fluentgen import ConflictError
from fluentgen.cli.main import cli

from tests.write.branching import Shop, shop

REF = "shop/resources/_pet_collection.py"
IN_REF = r'(class PetRef\(.*\n    """.*"""\n)'
OMIT = ["fake", "docs"]
BEFORE = "thing Tag", "field Pet colour"


@pytest.fixture(scope="module")
def pristine(tmp_path_factory):
    made = {}
    for language in ("python", "csharp"):
        made[language] = Shop(tmp_path_factory.mktemp(language) / "sdk", language, OMIT)
        made[language].generate(*BEFORE)
    return made


def copy_of(pristine, tmp_path, language):
    return Shop(
        shutil.copytree(pristine[language].folder, tmp_path / "sdk"), language, OMIT
    )


@pytest.fixture
def sdk(pristine, tmp_path):
    return copy_of(pristine, tmp_path, "python")


def causes(result):
    return {each.member: each.cause for each in result.changes.conflicts}


def methods(**bodies):
    texts = (
        f"\n    def {name}(self):\n        {body}\n" for name, body in bodies.items()
    )
    return r"\1" + "".join(texts)


def test_a_use_of_what_the_spec_removed(sdk):
    added = methods(
        purge="self.delete()",
        raw='self._api.delete_pet("1")',
        shade="pet = self.get()\n        return pet.inner.colour",
        tag="return models.Tag(name='a')",
        guess="return [each.colour for each in []]",
        sound="return self.get().name.title(), {}.get(1), self.parent.orders(1).delete()",
    )
    sdk.edit(REF, IN_REF, added)
    result = sdk.check("remove Pet")
    expected = {
        "PetRef.purge": "uses `PetRef.delete`, which the spec no longer has",
        "PetRef.raw": "uses `Inner.delete_pet`, which the spec no longer has",
        "PetRef.shade": "uses `Pet.colour`, which the spec no longer has",
        "PetRef.tag": "uses `Tag`, which the spec no longer has",
    }
    assert causes(result) == expected
    assert [each.message[:20] for each in result.warnings] == ["PetRef.guess may use"]

    assert len(sdk.generate("remove Pet", on_conflict="keep").warnings) == 5
    assert causes(sdk.check("remove Pet")) == expected
    sdk.generate("remove Pet", on_conflict="overwrite")
    text = sdk.files()[REF]
    assert "def purge" not in text and "def sound" in text
    assert "removed from" not in sdk.files()["fluentgen.lock"]


def test_diff_reports_it_too(sdk):
    sdk.edit(REF, IN_REF, methods(purge="self.delete()"))
    old, new = sdk.folder.with_name("old.json"), sdk.folder.with_name("new.json")
    old.write_text(json.dumps(shop(*BEFORE)))
    new.write_text(json.dumps(shop(*BEFORE, "remove Pet")))
    arguments = ["diff", str(old), str(new), "-o", str(sdk.folder)]
    assert (
        "PetRef.purge uses `PetRef.delete`" in CliRunner().invoke(cli, arguments).output
    )


def test_keep_never_leaves_an_sdk_that_does_not_import(sdk):
    sdk.edit("shop/__init__.py", r"\Z", "\nfrom .models import Tag\n\nDEFAULT = Tag\n")
    sdk.edit("shop/models/_cat.py", r"(?s)\nclass Cat.*", "")
    with pytest.raises(ConflictError) as raised:
        sdk.generate(on_conflict="keep")
    found = causes(raised.value.result)
    assert found.keys() == {"from .models import Tag", "DEFAULT", "Cat"}
    assert all(cause.endswith("`keep` cannot settle that") for cause in found.values())
    assert not sdk.generate(on_conflict="overwrite").changes.kept


def test_a_method_that_meets_a_new_field(sdk):
    sdk.edit("shop/models/_pet.py", r"\Z", "\n    def age(self):\n        return 1\n")
    sdk.edit(REF, r'(class Pet\(.*\n    """.*"""\n)', methods(age="return 1"))
    sdk.generate(*BEFORE, "field Pet age", on_conflict="keep")
    found = [
        each.cause for each in sdk.check(*BEFORE, "field Pet age").changes.conflicts
    ]
    assert found == [
        "hides the spec's field of that name",
        "has the name of the spec's property `_PetFields.age`",
    ]


def test_a_signature_that_does_not_fit_its_caller(sdk):
    sdk.edit("shop/inner/_inner.py", r"def get_pet\(self, id: str", r"\g<0>, mine: int")
    sdk.edit("shop/inner/_inner.py", r"def get_cat\(self, id: str", r"\g<0>, mine=1")
    sdk.edit(REF, IN_REF, methods(wrong='self._api.get_order("1", expand=True)'))
    assert causes(sdk.check(*BEFORE)) == {
        "Inner.get_pet": "no longer fits its caller `PetRef.get`",
        "PetRef.wrong": "calls `get_order` with arguments that it does not take",
    }


def test_csharp_edits_and_partial_classes(pristine, tmp_path):
    sdk = copy_of(pristine, tmp_path, "csharp")
    added = """
    public Task Purge() => DeleteAsync();

    public Task Raw() => _api.DeletePetAsync("1");

    public Task Sound() => _api.DeleteCatAsync("1");
}
"""
    sdk.edit("Shop/Resources/PetRef.cs", r"\}\n\Z", added)
    own = sdk.folder / "Shop/Models/Pet.Mine.cs"
    members = (
        "    int Age() => 1;\n    string? Shade => Colour;\n    Models.Tag? _tag;\n"
    )
    own.write_text(f"namespace Shop.Models;\n\npartial class Pet\n{{\n{members}}}\n")
    changes = sdk.check("remove Pet", "field Pet age").changes
    assert {(each.path, each.member, each.cause) for each in changes.conflicts} == {
        ("Shop/Resources/PetRef.cs", "PetRef.Purge", "uses `PetRef.DeleteAsync`, which the spec no longer has"),
        ("Shop/Resources/PetRef.cs", "PetRef.Raw", "uses `InnerClient.DeletePetAsync`, which the spec no longer has"),
        ("Shop/Models/Pet.Mine.cs", "Pet.Age", "has the name of the spec's property `Pet.Age`"),
        ("Shop/Models/Pet.Mine.cs", "Pet.Shade", "uses `Pet.Colour`, which the spec no longer has"),
        ("Shop/Models/Pet.Mine.cs", "Pet._tag", "uses `Tag`, which the spec no longer has"),
    }  # fmt: skip
    before = own.read_text()
    sdk.generate("remove Pet", "field Pet age", on_conflict="overwrite")
    assert own.read_text() == before
