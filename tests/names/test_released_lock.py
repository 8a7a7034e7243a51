"""An SDK made by a release keeps its names, though inference now chooses others."""

import json
from types import SimpleNamespace

import pytest

from tests.lock.surface import broken, surface
from tests.names.helpers import api, every, one
from tests.names.kinds import KINDS, operations_of
from tests.release import RELEASE, SECOND_RELEASE, run_release
from tests.sdk import Script, generate, load


def released(folder, described, commit=RELEASE):
    (folder / "spec.json").write_text(json.dumps(described))
    options = ["-o", "out", "--package", "old"]
    run_release("generate", "spec.json", *options, cwd=folder, commit=commit)
    return surface(SimpleNamespace(output=folder / "out", package="old"))


NEWER_KINDS = [
    "verbs with more after them",
    "words that are no steps",
    "keys of several values",
    "children named like fields",
]
"""Those that 0.2.0 named otherwise."""


@pytest.mark.parametrize(
    ("commit", "kinds", "outdated"),
    [
        (
            RELEASE,
            [kind for kind in KINDS if kind not in NEWER_KINDS],
            {"_client.py.Client.api", "inner.Inner.read_pet_pets_id_get"},
        ),
        (SECOND_RELEASE, NEWER_KINDS, {"resources.VoiceRef.settings_ref"}),
        pytest.param(RELEASE, NEWER_KINDS, set(), marks=pytest.mark.long),
        pytest.param(SECOND_RELEASE, KINDS, set(), marks=pytest.mark.long),
    ],
)
def test_every_name_stays(tmp_path, commit, kinds, outdated):
    described = api({k: v for kind in kinds for k, v in operations_of(kind).items()})
    old = released(tmp_path, described, commit)
    assert outdated <= set(old)
    result = generate(tmp_path, described, package="old")
    assert broken(old, surface(result)) == {}
    assert not generate(tmp_path, described, package="old").changed


def test_a_new_operation_goes_beside_its_released_neighbours(tmp_path):
    operations = {"GET /api/pets": every(), "GET /api/pets/search": every()}
    released(tmp_path, api(operations))
    operations |= {"GET /api/pets/{id}": one(), "GET /api/toys": every()}
    script = Script([], {}, [])
    client = script.client(load(generate(tmp_path, api(operations), package="old")))

    list(client.api.pets.search.list())
    client.api.pets.get("1")
    list(client.api.toys.list())
    assert script.lines == ["GET /api/pets/search", "GET /api/pets/1", "GET /api/toys"]


def test_new_names_are_taken_with_aliases_for_the_old(tmp_path):
    described = api(
        {
            "HEAD /pets/{id}": one("pet_exists_pets__id__head"),
            "GET /pets/{id}/pet_toys": every("listToys"),
        }
    )
    released(tmp_path, described)
    aliases = {
        "operations": {"pet_exists_pets_id_head": "HEAD /pets/{id}"},
        "methods": {"pet_exists_pets_id_head": "HEAD /pets/{id}"},
        "accessors": {"pet_toys": "/pets/{id}/pet_toys"},
    }
    result = generate(tmp_path, described, {"aliases": aliases}, "old", fresh=True)
    script = Script({}, {}, [], {})
    client = script.client(load(result))

    client.pets("1").exists()
    with pytest.warns(DeprecationWarning, match="exists"):
        client.pets("1").pet_exists_pets_id_head()
    with pytest.warns(DeprecationWarning, match="toys"):
        list(client.pets("1").pet_toys.list())
    with pytest.warns(DeprecationWarning, match="pet_exists"):
        client.inner.pet_exists_pets_id_head(id="1")
    assert script.lines[1:] == ["HEAD /pets/1", "GET /pets/1/pet_toys", "HEAD /pets/1"]
    assert not result.warnings
