"""The lock notes one use of each schema, by which it is known again after a rename."""

from fluentgen.write import read_lock

from tests.fluent.specs import TEXT, op, ref, spec, thing
from tests.sdk import generate


def test_the_use_stays_when_others_come_and_still_finds_a_rename(tmp_path):
    def lock_after(name, *paths):
        operations = {f"GET /{path}": op(ref(name)) for path in paths}
        api = spec(operations, **{name: thing(id=TEXT)})
        config = {"omit": ["fake", "docs"]}
        return read_lock(generate(tmp_path, api, config, package="shop").output)

    uses = lock_after("Note", "pets").sources["uses"]
    assert lock_after("Note", "cats", "pets").sources["uses"] == uses
    assert lock_after("Memo", "cats", "pets").aliases["models"] == {"Note": "Memo"}
