import pytest
from fluentgen.core.diagnostics import InputError
from fluentgen.model.types import AliasType, Constant, ListOf, MapOf, Named, union
from fluentgen.model.types import Primitive as P

from tests.model.helpers import document, load, ref, save


def names(definition):
    return [field.name for field in definition.fields]


def values(definition):
    return [each.value for each in definition.values]


@pytest.mark.parametrize(
    ("schema", "expected"),
    [
        ("true", P.ANY),
        ("{type: [string, 'null']}", union(P.STRING, P.NULL)),
        ("{type: [integer, string]}", union(P.INTEGER, P.STRING)),
        ("{type: 'null'}", P.NULL),
        ("{type: string, format: date, nullable: true}", union(P.DATE, P.NULL)),
        ("{type: string, format: binary}", P.STRING),
        ("{type: string, contentEncoding: base64}", P.BASE64),
        ("{type: integer, format: unixtime}", P.UNIX_TIME),
        ("{type: Int}", P.INTEGER),
        ("{const: false}", Constant(False)),
        ("{type: string, enum: [1]}", Constant("1")),
        ("{enum: [1, a]}", union(P.INTEGER, P.STRING)),
        ("{type: number, enum: [1, 2.5]}", P.NUMBER),
        ("{type: array}", ListOf(P.ANY)),
        (
            "{prefixItems: [{type: string}, {type: integer}], items: false}",
            ListOf(union(P.STRING, P.INTEGER)),
        ),
        ("{type: object, properties: {}}", MapOf(P.ANY)),
        ("{patternProperties: {'^x': {type: integer}}}", MapOf(P.INTEGER)),
        ("@Id", P.INTEGER),
        ("@Same", Named("Leaf")),
        (
            "{allOf: [@Leaf, {description: d}], nullable: true}",
            union(Named("Leaf"), P.NULL),
        ),
        ("{anyOf: [@Leaf, {type: 'null'}]}", union(Named("Leaf"), P.NULL)),
        ("{oneOf: [@Leaf, @Id]}", union(Named("Leaf"), P.INTEGER)),
        ("{oneOf: [@Leaf, {}]}", P.ANY),
        ("{anyOf: [@Grade, {type: string}]}", Named("Grade")),
        ("{anyOf: [{type: string}, {type: string, enum: ['']}]}", P.STRING),
        ("{type: string, anyOf: [{minLength: 1}, {pattern: x}]}", P.STRING),
        ("{allOf: [{type: string}, {format: date}]}", P.DATE),
    ],
)
def test_the_type_of_a_property(build, schema, expected):
    api = build(f"""
        schemas:
          Thing: {{properties: {{it: {schema}}}}}
          Leaf: {{properties: {{a: {{type: string}}}}}}
          Same: @Leaf
          Id: {{type: integer}}
          Grade: {{enum: [low, high]}}
    """)
    assert api.types["Thing"].field("it").type == expected
    assert list(api.types) == ["Grade", "Id", "Leaf", "Same", "Thing"]


def test_all_of_gathers_properties_and_requirements(build):
    api = build("""
        schemas:
          Base: {required: [a], properties: {a: {type: string}, b: {type: string}}}
          Sized: {allOf: [@Base, {properties: {size: {type: integer}}}]}
          Thing:
            allOf: [@Base, @Sized, {required: [b]}]
            properties: {own: {type: string}}
    """)
    thing = api.types["Thing"]
    assert thing.bases == ("Sized",)
    assert [(f.name, f.required, f.declared_by) for f in thing.fields] == [
        ("a", True, "Base"),
        ("b", True, "Thing"),
        ("size", False, "Sized"),
        ("own", False, "Thing"),
    ]
    assert not api.types["Base"].field("b").required


def test_a_redeclared_property_refines_the_inherited_one(build):
    api = build("""
        schemas:
          Base: {properties: {day: {type: string, format: date}, data: {properties: {a: {}}}}}
          Thing:
            allOf: [@Base, {properties: {day: {readOnly: true}, data: {properties: {b: {}}}}}]
    """)
    day, data = api.types["Thing"].fields
    assert (day.type, day.writable) == (P.DATE, False)
    assert names(api.object(data.type)) == ["a", "b"]


@pytest.mark.parametrize(
    ("version", "expected"), [("3.0.3", ["a"]), ("3.1.0", ["a", "b"])]
)
def test_structure_beside_a_reference_counts_from_3_1(build, version, expected):
    it = ref("Leaf") | {"readOnly": True, "properties": {"b": {}}}
    schemas = {"Leaf": {"properties": {"a": {}}}, "Thing": {"properties": {"it": it}}}
    api = build({"schemas": schemas}, version)
    field = api.types["Thing"].field("it")
    assert names(api.object(field.type)) == expected
    assert not field.writable


def test_variants_beside_properties_merge_into_one_object(build):
    api = build("""
        schemas:
          Thing:
            properties: {id: {type: string}}
            oneOf:
              - {required: [id, a, kind], properties: {a: {type: string}, kind: {const: x}}}
              - {required: [id, kind], properties: {kind: {const: y}}}
    """)
    fields = api.types["Thing"].fields
    assert [(f.name, f.required) for f in fields] == [
        ("id", True),
        ("a", False),
        ("kind", True),
    ]
    assert fields[2].type == union(Constant("x"), Constant("y"))
    assert fields[2].client_default is None


def test_a_union_of_constants_is_one_enum(build):
    api = build("""
        schemas:
          Level: {oneOf: [{const: low, description: Slow}, {enum: [mid, high]}, {type: string}]}
    """)
    assert values(api.types["Level"]) == ["low", "mid", "high"]
    assert api.types["Level"].values[0].doc.description == "Slow"


def test_enums_of_one_name_are_one_type(build):
    api = build(
        """
        schemas:
          A: {properties: {s: {enum: [b, z], x-ms-enum: {name: State}}}}
          B:
            required: [s, open, closed]
            properties:
              s: {type: string, x-ms-enum: {name: State, values: [{value: c, name: Sea}, {value: b}, {value: a}]}}
              open: {enum: [v], x-ms-enum: {name: Open}}
              closed: {enum: [v], x-ms-enum: {name: Closed, modelAsString: false}}
    """,
        "2.0",
    )
    assert api.types["A"].field("s").type == Named("State")
    assert values(api.types["State"]) == ["c", "b", "a", "z"]
    assert api.types["State"].values[0].client_name == "Sea"
    assert [f.client_default for f in api.types["B"].fields] == [None, None, "v"]


def test_a_discriminated_parent_knows_descendants_at_any_depth(build):
    api = build(
        """
        schemas:
          Fish: {discriminator: kind}
          Shark: {allOf: [@Fish], x-ms-discriminator-value: shark}
          Saw: {allOf: [@Shark], properties: {teeth: {type: integer}}}
    """,
        "2.0",
    )
    fish, shark, saw = (api.types[name] for name in ("Fish", "Shark", "Saw"))
    assert fish.discriminator.mapping == (("Saw", "Saw"), ("shark", "Shark"))
    assert shark.discriminator.mapping == fish.discriminator.mapping
    assert saw.discriminator is None
    tags = [each.field("kind").client_default for each in (fish, shark, saw)]
    assert tags == [None, "shark", "Saw"]


def test_a_union_maps_by_mapping_then_constant_then_name(build):
    api = build(
        """
        schemas:
          Signal:
            oneOf: [@Bell, @Lamp, @Horn, {properties: {kind: {const: flag}}}]
            discriminator:
              propertyName: kind
              mapping: {red: Lamp, green: '#/components/schemas/Lamp', gone: Nothing}
              defaultMapping: Horn
          Bell: {properties: {kind: {enum: [bell]}}}
          Lamp: {properties: {kind: {type: string}}}
          Horn: {properties: {kind: {type: string}}}
    """,
        "3.2.0",
    )
    found = api.types["Signal"].discriminator
    assert dict(found.mapping) == {
        "Horn": "Horn",
        "bell": "Bell",
        "flag": "Signal|",
        "green": "Lamp",
        "red": "Lamp",
    }
    assert found.default == "Horn"
    assert api.types["Lamp"].field("kind").client_default is None
    assert build.warnings == {"unknown-mapping"}


@pytest.mark.parametrize("own", ["", "properties: {kind: {type: string}}, "])
def test_a_parent_may_list_the_children_that_extend_it(build, own):
    api = build(f"""
        schemas:
          Pet: {{{own}oneOf: [@Cat, @Dog], discriminator: {{propertyName: kind}}}}
          Cat: {{allOf: [@Pet, {{properties: {{lives: {{}}}}}}]}}
          Dog: {{allOf: [@Pet, {{properties: {{bark: {{}}}}}}]}}
    """)
    assert api.types["Pet"].discriminator.mapping == (("Cat", "Cat"), ("Dog", "Dog"))
    assert names(api.types["Cat"]) == ["kind", "lives"]
    assert api.types["Cat"].field("kind").client_default == "Cat"
    assert isinstance(api.types["Pet"], AliasType) == (not own)
    assert build.warnings == set()


def test_unnamed_types_have_ids_hints_and_depths(build):
    api = build("""
        schemas:
          Order:
            properties:
              lines:
                items:
                  properties:
                    price: {properties: {tax: {properties: {a: {}}}}}
              box: {title: Parcel, properties: {a: {}}}
              pay: {oneOf: [{properties: {type: {const: card}}}, {title: Cash, properties: {b: {}}}]}
    """)
    assert {id_: (each.hints[0], each.depth) for id_, each in api.types.items()} == {
        "Order": ("Order", 0),
        "Order.box": ("Parcel", 1),
        "Order.lines[]": ("Order line", 1),
        "Order.lines[].price": ("Order line price", 2),
        "Order.lines[].price.tax": ("price tax", 3),
        "Order.pay|Cash": ("Cash", 1),
        "Order.pay|card": ("Order pay card", 1),
    }
    assert api.types["Order.lines[].price.tax"].hints[-1] == "Order line price tax"


def test_variants_keep_their_ids_when_reordered(build):
    variants = [{"properties": {name: {}, "id": {}}} for name in "abc"]
    one = build({"schemas": {"U": {"oneOf": variants}}})
    other = build({"schemas": {"U": {"oneOf": variants[::-1]}}})
    assert len(one.types) == 4
    assert one.types["U"].target.members == other.types["U"].target.members[::-1]


def test_equal_namesakes_within_an_owner_are_one_type(build):
    api = build("""
        schemas:
          Event:
            properties:
              new: {properties: {user: &user {properties: {id: {type: integer}}}, x: {}}}
              old: {properties: {user: *user, team: *user}}
    """)
    user, team = api.types["Event.old"].fields
    assert (user.type, team.type) == (Named("Event.new.user"), Named("Event.old.team"))


def test_an_unnamed_schema_may_be_referred_to_even_by_itself(build):
    node = ref("Z/properties/node")
    nested = ref("Z/properties/nested")
    own = {"node": {"properties": {"next": node}}, "nested": {"items": nested}}
    api = build(
        {"schemas": {"A": {"properties": {"it": node}}, "Z": {"properties": own}}}
    )
    assert api.types["A"].field("it").type == Named("Z.node")
    assert api.types["Z.node"].field("next").type == Named("Z.node")
    assert api.types["Z.nested"].target == ListOf(Named("Z.nested"))


def test_cycles_of_composition_are_cut(build):
    api = build("""
        schemas:
          A: {oneOf: [@B, {type: string}]}
          B: {oneOf: [@A, {type: integer}]}
          C: {allOf: [@D], properties: {c: {}}}
          D: {allOf: [@C], properties: {d: {}}}
    """)
    for name in "AB":
        assert set(api.types[name].target.members) == {P.STRING, P.INTEGER}
    assert names(api.types["C"]) == ["d", "c"]
    assert build.warnings == {"schema-cycle"}


def test_an_object_may_list_itself_as_a_variant(build):
    api = build(
        "schemas: {A: {properties: {a: {}}, anyOf: [@A, {properties: {b: {}}}]}}"
    )
    assert names(api.types["A"]) == ["a", "b"]


def test_a_long_chain_of_references(build):
    schemas = {f"S{n}": ref(f"S{n + 1}") for n in range(1500)}
    api = build({"schemas": schemas | {"S1500": {"properties": {"a": {}}}}})
    assert api.types["S0"].target == Named("S1500")


def test_diamonds_do_not_multiply(build):
    schemas = {"A0": {"properties": {"a": {}}}, "B0": {"properties": {"a": {}}}}
    for n in range(1, 40):
        both = {"allOf": [ref(f"A{n - 1}"), ref(f"B{n - 1}")]}
        schemas |= {f"A{n}": both, f"B{n}": both}
    assert names(build({"schemas": schemas}).types["A39"]) == ["a"]


def test_endless_inheritance_is_refused(build):
    schemas = {f"S{n:04}": {"allOf": [ref(f"S{n + 1:04}")]} for n in range(2000)}
    with pytest.raises(InputError, match="too-deep"):
        build({"schemas": schemas | {"S2000": {"properties": {"a": {}}}}})


def test_broken_references_are_all_reported(build):
    with pytest.raises(InputError) as caught:
        build("schemas: {A: @Gone, B: @B, C: {items: @Lost}}")
    codes = sorted(each.code for each in caught.value.diagnostics)
    assert codes == ["dangling-ref", "dangling-ref", "ref-loop"]


def test_names_across_files(tmp_path):
    leaf = {"properties": {"a": {}}}
    save(
        tmp_path / "x.json",
        {"definitions": {"Same": leaf, "Other": leaf, "Unused": leaf}},
    )
    save(tmp_path / "parts/pet.json", leaf)
    schemas = {
        "Animal": {"$ref": "parts/pet.json"},
        "Same": leaf | {"description": "Prose does not count."},
        "Other": {
            "properties": {
                name: {"$ref": f"x.json#/definitions/{name}"}
                for name in ("Same", "Other")
            }
        },
    }
    api, _ = load(save(tmp_path / "spec.json", document({"schemas": schemas})))
    assert list(api.types) == ["Animal", "Other", "Same", "x.json#Other"]
    assert names(api.types["Animal"]) == ["a"]
    assert api.types["x.json#Other"].hints[0] == "Other"


def test_access_and_facets(build):
    api = build(
        """
        schemas:
          Thing:
            properties:
              id: {type: string, readOnly: true}
              pin: {type: string, writeOnly: true}
              place: {type: string, x-ms-mutability: [read, create]}
              size: {type: integer, minimum: 0, exclusiveMinimum: true, example: 3, default: 1}
    """,
        "3.0.3",
    )
    *fields, size = api.types["Thing"].fields
    assert [(f.on_read, f.on_create, f.on_update) for f in fields] == [
        (True, False, False),
        (False, True, True),
        (True, True, False),
    ]
    assert size.facets == {"exclusiveMinimum": 0, "examples": [3], "default": 1}
    assert size.client_default is None


def test_secrets(build):
    hidden = [
        "adminPassword",
        "client_secret",
        "token",
        "accountKey",
        "APIKey",
        "connectionString",
        "note",
    ]
    shown = [
        "nextPageToken",
        "secretUrl",
        "key",
        "publicKey",
        "passwordPolicy",
        "value",
    ]
    text = {"type": "string"}
    schemas = {
        "Thing": {"properties": dict.fromkeys(hidden + shown, text)},
        "Child": {
            "allOf": [ref("Thing")],
            "properties": {"secret": {"type": "boolean"}},
        },
        "StorageAccountKey": {"properties": {"keyName": text, "value": text}},
    }
    api = build({"schemas": schemas}, secrets=("Thing.note", "Thing.typo"))
    found = {
        id_: [f.name for f in each.fields if f.secret]
        for id_, each in api.types.items()
    }
    assert found == {"Thing": hidden, "Child": hidden, "StorageAccountKey": ["value"]}
    assert build.warnings == {"unused-setting"}


def test_facets_keep_what_a_plainer_type_leaves_out(build):
    api = build("""
        schemas:
          Thing:
            required: [id, count]
            properties:
              id: {anyOf: [{type: string, pattern: a}, {type: string, pattern: b}]}
    """)
    thing = api.types["Thing"]
    assert thing.facets == {"undeclared": ["count"]}
    assert thing.fields[0].type is P.STRING
    assert [each["pattern"] for each in thing.fields[0].facets["anyOf"]] == ["a", "b"]
