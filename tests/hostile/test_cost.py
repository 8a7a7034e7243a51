"""Small specs whose naive SDK, examples or made-up data would be huge."""

import pytest
from fluentgen import InputError

from tests.fake.helpers import with_fake
from tests.fluent.specs import TEXT, many, op, ref, spec, thing
from tests.sdk import generate

FLATTEN = {"x-ms-client-flatten": True}
LAST = thing("x", x=TEXT)


def chain(name, length, link, last=LAST):
    """Schemas `name0`, `name1`..., each made from a reference to the next."""
    schemas = {f"{name}{n}": link(ref(f"{name}{n + 1}"), n) for n in range(length)}
    return {**schemas, f"{name}{length}": last}


def api(**schemas):
    """A collection for each chain, with another collection below its items."""
    operations = {}
    for name in (name for name in schemas if name[1:] == "0"):
        path = f"/{name[0].lower()}s"
        item = thing("value", id=TEXT, value=ref(name))
        operations[f"POST {path}"] = op(item, item)
        operations[f"GET {path}/{{id}}"] = op(item)
        operations[f"POST {path}/{{id}}/notes"] = op(LAST, LAST)
    return spec(operations, **schemas)


def test_size_follows_the_spec_and_the_sdk_works(tmp_path):
    def either(after, n):
        return {"oneOf": [after, ref(f"V{n + 1}")]}

    schemas = {
        **chain("F", 30, lambda after, n: thing("a", "b", a=after, b=after)),
        **chain("L", 30, lambda after, n: thing("a", a=many(after) | {"minItems": 2})),
        **chain("U", 30, either),
        **chain(
            "V",
            30,
            lambda after, n: {"oneOf": [after, ref(f"U{n + 1}")]},
            thing(y=TEXT),
        ),
        **chain("C", 12, lambda after, n: {"oneOf": [after, many(after)]}, ref("C0")),
        **chain(
            "D", 150, lambda after, n: {"allOf": [after, thing(**{f"p{n}": TEXT})]}
        ),
    }
    sdk = with_fake(tmp_path, api(**schemas))
    files = [
        each
        for each in (tmp_path / "out").rglob("*.*")
        if each.suffix in (".py", ".md")
    ]
    assert max(each.stat().st_size for each in files) < 200_000
    assert issubclass(sdk.models.D0, sdk.models.D150)

    client = sdk.testing.FakeService(assume_exists=True).client()
    assert len(client.ls("1").get().inner.model_dump_json()) < 1_000_000
    assert client.ds.create({"value": {"x": "a", "p0": "b"}}).value.p0 == "b"


def test_a_chain_of_unions_grows_evenly_in_csharp(tmp_path):
    def largest(length):
        schemas = chain("U", length, lambda after, n: {"oneOf": [after, many(after)]})
        folder = tmp_path / str(length)
        folder.mkdir()
        sdk = generate(folder, api(**schemas), language="csharp", package="Acme").output
        return max(each.stat().st_size for each in sdk.glob("Acme/Models/U*.cs"))

    assert largest(40) < 1.1 * largest(10)


@pytest.mark.parametrize(
    ("length", "link", "limit"),
    [
        (
            201,
            lambda after, n: {"allOf": [after, thing(**{f"p{n}": TEXT})]},
            "200 levels",
        ),
        (30, lambda after, n: thing(a=after | FLATTEN, b=after | FLATTEN), "2,000"),
    ],
)
def test_past_a_limit_the_spec_is_refused(tmp_path, length, link, limit):
    with pytest.raises(InputError, match=f"the limit of {limit}"):
        generate(tmp_path, api(**chain("M", length, link)))
