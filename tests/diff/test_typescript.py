"""Where TypeScript is stricter than Python, or has less to break."""

import pytest

from tests.diff.helpers import answer, compared, content, found, ref
from tests.diff.test_directions import TEXT, WHOLE, holding, spec_with, thing

LONG = {**WHOLE, "format": "int64"}


def changes(folder, old, new, **options):
    return compared(folder, old, new, language="typescript", **options)


def test_a_fields_client_name_means_nothing(tmp_path):
    old = spec_with("request", holding(TEXT))
    new = spec_with("request", holding({**TEXT, "x-ms-client-name": "other"}))
    assert found(changes(tmp_path, old, new), "breaking") == set()
    assert found(changes(tmp_path, old, new), "additive") == set()


@pytest.mark.parametrize(
    "settings", ["", "aliases: {fields: {Thing.user_name: userName}}"]
)
def test_no_alias_stands_in_for_a_wire_name(tmp_path, settings):
    old = spec_with("response", thing(user_name=TEXT))
    new = spec_with("response", thing(userName=TEXT))
    (change,) = changes(tmp_path, old, new, settings=settings).changes
    assert change.symbol == "Thing.user_name" and change.level.value == "breaking"
    assert "probably renamed to" in change.message and not change.remedy


@pytest.mark.parametrize(
    ("direction", "old", "new", "is_broken"),
    [
        ("response", WHOLE, LONG, True),
        ("response", {"type": "number"}, WHOLE, False),
        ("request", LONG, WHOLE, True),
        ("request", WHOLE, {"type": "number"}, True),
        ("request", WHOLE, {}, False),
    ],
)
def test_a_bigint_is_no_number(tmp_path, direction, old, new, is_broken):
    specs = (spec_with(direction, holding(each)) for each in (old, new))
    broken = {symbol for _, symbol in found(changes(tmp_path, *specs), "breaking")}
    assert broken == ({"Thing.x"} if is_broken else set())


def test_a_setting_is_called_an_option(tmp_path):
    old, new = spec_with("request", thing()), spec_with("request", thing())
    scheme = {"type": "apiKey", "in": "header", "name": "Key"}
    old["components"]["securitySchemes"] = {"api_key": scheme}
    old["security"] = [{"api_key": []}]
    assert "ClientOptions.apiKey" in {s for _, s in found(changes(tmp_path, old, new))}


def test_a_new_body_comes_before_the_options_of_a_create(tmp_path):
    def spec(**create):
        made = spec_with("request", thing(id=TEXT))
        gives = {"responses": {"200": answer(ref("Thing"))}}
        key = {"name": "id", "in": "path", "required": True, "schema": TEXT}
        made["paths"] = {
            "/things": {"post": gives | create},
            "/things/{id}": {"get": gives | {"parameters": [key]}},
        }
        return made

    new = spec(requestBody=content(ref("Thing")))
    codes = {code for code, _ in found(changes(tmp_path, spec(), new), "breaking")}
    assert "sdk-arguments-shifted" in codes


@pytest.mark.parametrize(
    "tag", [{**TEXT, "readOnly": True}, {**TEXT, "x-ms-client-default": "Cat"}]
)
@pytest.mark.parametrize(
    ("language", "direction", "broken"),
    [
        ("typescript", "request", {("sdk-type-changed", "Cat.kind")}),
        ("typescript", "response", set()),
        ("python", "request", set()),
    ],
)
def test_a_plain_object_must_hold_its_new_tag(
    tmp_path, tag, language, direction, broken
):
    def spec(**union):
        made = spec_with(direction, {"oneOf": [ref("Cat"), ref("Dog")], **union})
        made["components"]["schemas"] |= {
            "Cat": thing(kind=tag, lives=WHOLE),
            "Dog": thing(["kind"], kind={**TEXT, "enum": ["Dog"]}),
        }
        return made

    new = spec(discriminator={"propertyName": "kind"})
    changes = compared(tmp_path, spec(), new, language=language)
    assert found(changes, "breaking") == broken
