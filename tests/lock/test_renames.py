"""A rename that leaves the wire alone, and who decides a name."""

import json
import random
import subprocess
import sys

import pytest

from tests.lock.growth import STRING, Growth, ref
from tests.lock.helpers import KEY, operation, pets, shape
from tests.lock.surface import broken

REX = {"id": "1", "name": "Rex"}
OLD_PROGRAM = """
from petshop import Client, models

def run(client: Client) -> models.Pet:
    client.pets.define().with_name("a").with_colour("b").with_size("s").create()
    client.pets.define().with_name("a").with_size(models.PetSize.S).create()
    client.inner.create_pet(body=models.Pet(name="a", colour="b", size="s"))
    for pet in client.inner.iter_list_pets():
        assert isinstance(pet, models.Pet)
    client.pets.define().with_size("s")
    return client.inner.get_pet(id="1")
"""


def renamed(spec, **names):
    text = json.dumps(spec)
    for old, new in names.items():
        text = text.replace(f'"{old}"', f'"<{new}>"').replace(f'/{old}"', f'/<{new}>"')
    return json.loads(text.replace("<", "").replace(">", ""))


def test_a_program_still_type_checks_after_renames_and_looser_stages(project):
    size = {**STRING, "enum": ["s", "m"]}
    first = ["name", "colour", "size"]
    project.generate(pets(shape("id", "name", "colour", size=size, required=first)))
    later = shape("id", "colour", "name", size=size, required=["size", "name"])
    names = {"getPet": "Animals_Get", "listPets": "all", "createPet": "adopt"}
    project.generate(renamed(pets(later, "Animal"), **names))
    program = project.result.output / "program.py"
    program.write_text(OLD_PROGRAM)
    done = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", program],
        capture_output=True,
        text=True,
        cwd=program.parent,
    )
    errors = [line for line in done.stdout.splitlines() if ": error:" in line]
    assert len(errors) == 1, done.stdout
    assert ':10: error: "PetNeedsName[PetImpl]" has no attribute' in errors[0]


def test_an_operation_keeps_every_name_that_it_had(project):
    for name in ("getPet", "fetchPet", "readPet", "readPet"):
        project.generate(renamed(pets(), getPet=name))
    inner = project.client(REX, REX, REX).inner
    inner.read_pet(id="1")
    for old in (inner.get_pet, inner.fetch_pet):
        with pytest.warns(DeprecationWarning, match="inner.read_pet"):
            old(id="1")
    assert project.script.lines == ["GET /pets/1"] * 3
    back = project.generate(pets())
    assert not back["inner.Inner.get_pet"].deprecated
    assert back["inner.Inner.read_pet"].deprecated


def test_a_schema_keeps_its_old_name(project):
    project.generate(pets())
    project.generate(pets(name="Animal"))
    pet = project.client(REX).inner.get_pet(id="1")
    assert type(pet).__name__ == "Animal"
    with pytest.warns(DeprecationWarning, match="Animal"):
        assert project.sdk.models.Pet is type(pet)


@pytest.mark.parametrize("seed", range(3))
def test_random_renames_take_no_name_away(project, seed):
    growth, rng = Growth(seed), random.Random(seed)
    old = project.generate(growth.grow(30))
    for number, each in enumerate(growth.operations):
        if rng.random() < 0.5:
            each["operationId"] = rng.choice(["", "Pets_"]) + f"call{number}"
    new = project.generate(growth.spec)
    assert any(entry.deprecated for entry in new.values())
    undated = {name: entry._replace(deprecated=False) for name, entry in new.items()}
    assert broken(old, undated) == {}


def test_swapped_operation_ids_never_swap_the_calls(project):
    old = project.generate(pets())
    swapped = renamed(pets(), getPet="updatePet", updatePet="getPet")
    assert broken(old, project.generate(swapped)) == {}


def test_a_renamed_path_value_keeps_its_keyword(project):
    def spec(first, second):
        keys = [{**KEY, "name": name} for name in (first, second)]
        item = {"parameters": keys, "get": operation("getToy", ref("Pet"))}
        return {**pets(), "paths": {f"/pets/{{{first}}}/toys/{{{second}}}": item}}

    project.generate(spec("pet", "id"))
    project.generate(spec("id", "toy"))
    project.generate(spec("id", "toy"))
    project.client(REX).inner.get_toy(pet="1", id="2")
    assert project.script.lines == ["GET /pets/1/toys/2"]


def test_the_configuration_beats_the_lock(project):
    project.generate(pets())
    config = {
        "names": {"operations": {"getPet": "look"}, "fields": {"Pet.name": "title"}},
        "resources": {"/pets/{id}": {"name": "Beast", "accessor": "beasts"}},
        "operations": {"updatePet": {"role": "method"}, "listPets": {"paging": "none"}},
    }
    new = project.generate(pets(), config)
    assert {"inner.Inner.look", "resources.BeastRef.update_pet"} <= set(new)
    assert {"resources.BeastRef.update", "resources.PetCollection.list"}.isdisjoint(new)
    client = project.client(REX, REX)
    assert client.beasts.get("1").title == "Rex"
    with pytest.warns(DeprecationWarning, match="beasts"):
        assert client.pets.get("1").title == "Rex"


def test_fresh_forgets_names_and_stages_but_not_files(project, tmp_path):
    project.generate(pets(shape("id", "name", required=["name"])))
    spec = renamed(pets(name="Animal"), getPet="fetchPet")
    assert "inner.Inner.get_pet" in project.generate(spec)
    project.generate(spec, fresh=True)
    (tmp_path / "new").mkdir()
    first = type(project)(tmp_path / "new")
    first.generate(spec)

    def files(root):
        return {f.relative_to(root): f.read_bytes() for f in root.rglob("*.*")}

    assert files(project.result.output) == files(first.result.output)
