import ast
import re

import black
import pytest

from tests.fluent.specs import TEXT, many, op, ref, spec, thing
from tests.sdk import generate
from tests.sdkdocs.helpers import ID, blocks, crud, documents, passes, read, run, zoo


@pytest.fixture(scope="module")
def sdk(tmp_path_factory):
    return generate(tmp_path_factory.mktemp("zoo"), zoo(), package="zoo")


def flat(markdown):
    return [ast.unparse(s) for code in blocks(markdown) for s in ast.parse(code).body]


def test_the_generated_tests_pass_without_installing(sdk):
    output = passes(sdk, "-P", "-m", "pytest", "-v")
    for name in "zoo", "feed", "pen":
        for verb in "create", "list", "update", "delete":
            assert f"test_{verb}_{name} PASSED" in output
    assert "test_create_shape PASSED" in output
    assert "test_update_settings PASSED" in output


def test_an_example_sets_what_a_put_cannot_read(tmp_path):
    taken = thing(data=thing("pin", name=TEXT, pin=TEXT))
    operations = {
        "GET /pets/{id}": op(thing(name=TEXT)),
        "PUT /pets/{id}": op(thing(name=TEXT), taken, id="updatePet"),
        "PUT /signs/{id}": op(ref("Sign"), ref("Sign"), id="updateSign"),
    }
    sign = thing(text=TEXT, colour=TEXT)
    result = generate(tmp_path, spec(operations, Sign=sign), package="zoo")
    output = passes(result, "-P", "-m", "pytest", "-v")
    assert "test_update_pet PASSED" in output and "test_update_sign PASSED" in output


def test_the_generated_tests_notice_a_broken_sdk(tmp_path):
    result = generate(tmp_path, zoo(), package="zoo")
    for path in result.output.glob("zoo/builders/*update*.py"):
        text = path.read_text().replace('self._set(["kind"], value)', "self")
        path.write_text(text)
    for path in result.output.glob("zoo/inner/*.py"):
        text = re.sub(r'"DELETE",(\s+"[^"]*pens)', r'"GET",\1', path.read_text())
        path.write_text(text)
    failed = re.findall(r"^FAILED \S+::(\w+)", run(result, "-m", "pytest").stdout, re.M)
    assert failed == ["test_update_feed", "test_delete_pen"]


@pytest.mark.long
def test_the_generated_tests_are_clean_and_typed(sdk, tmp_path):
    text = read(sdk, "tests/test_examples.py")
    assert black.format_str(text, mode=black.Mode()) == text
    passes(sdk, "-m", "ruff", "check", "--no-cache", "--extend-select=I,B,UP", "tests")
    passes(sdk, "-m", "mypy", "--strict", f"--cache-dir={tmp_path}", "tests")


def test_each_example_of_a_page_is_in_the_tests(sdk):
    tested = ast.unparse(ast.parse(read(sdk, "tests/test_examples.py")))
    pages = [text for path, text in documents(sdk).items() if path.startswith("docs/")]
    examples = [each for page in pages for each in flat(page.partition("\n## ")[2])]
    assert len(examples) > 20
    assert [each for each in examples if f"    {each}\n" not in tested + "\n"] == []


def test_a_chain_has_every_stage_in_order_with_values_that_fit(sdk):
    assert blocks(read(sdk, "docs/zoo.md"))[1] == (
        "zoo = (\n"
        "    client.zoos.define()\n"
        '    .with_code("AAA")\n'
        "    .with_opened(datetime.date(1828, 4, 27))\n"
        "    .define_address()\n"
        '        .with_city("Oslo")\n'
        "        .define_gate()\n"
        "            .with_width(12)\n"
        "            .attach()\n"
        "        .attach()\n"
        "    .create()\n"
        ")\n"
    )


def test_parents_are_created_first(sdk):
    text = read(sdk, "tests/test_examples.py")
    assert "def pen(zoo: resources.Zoo) -> resources.Pen:" in text
    assert '.create(reason="my-reason")' in text


def test_the_examples_of_the_readme_run_against_the_fake(sdk):
    _, quick_start, paging, errors, fake = blocks(read(sdk, "README.md"))
    report = "print(*(each.method for each in service.requests))\n"
    seed = "for _ in range(3): service.seed('/zoos', {})\n"
    refuse = "service.fail(status=403)\n"
    program = fake + quick_start + report + seed + paging + refuse + errors
    methods, *zoos, error = passes(sdk, "-c", program).splitlines()
    assert methods == "POST GET GET PATCH DELETE"
    assert len(zoos) == 3 and error.startswith("The service answered 403: ")


def test_the_example_of_a_body_is_used_as_far_as_it_fits(tmp_path):
    operations = crud("/pets", "pet_id", ref("Pet"))
    content = operations["POST /pets"]["requestBody"]["content"]["application/json"]
    content["example"] = {"name": "Rex", "colour": "tan", "tag": 7, "unknown": 1}
    pet = thing("name", id=ID, name=TEXT, colour=TEXT, tag=TEXT)
    page = read(generate(tmp_path, spec(operations, Pet=pet)), "docs/pet.md")
    chain = "client.pets.define().with_name('Rex').with_colour('tan').create()"
    assert f"pet = {chain}" in flat(page)


def test_configured_and_locked_names_are_used(tmp_path):
    generate(tmp_path, zoo(), {"names": {"fields": {"Feed.kind": "sort"}}}, "zoo")
    result = generate(tmp_path, zoo(), package="zoo")
    assert '.with_sort("hay")' in read(result, "docs/feed.md")
    assert 'assert found.sort == "hay"' in read(result, "tests/test_examples.py")


def test_awkward_and_long_names(tmp_path):
    long = "very_" * 16 + "long"
    words = ["lists", "requests", "clients", "tests", "classes", "indexes", "cons"]
    model = thing(long, "名前", id=ID, **{long: TEXT, "名前": TEXT})
    operations = {}
    for word in [*words, f"{long}_things", "書籍"]:
        operations |= crud(f"/{word}", "id", ref("Thing"))
    result = generate(tmp_path, spec(operations, Thing=model))
    assert "45 passed" in passes(result, "-m", "pytest")
    found = documents(result)
    text = found["tests/test_examples.py"]
    assert black.format_str(text, mode=black.Mode()) == text
    assert all(re.fullmatch(r"[\w./-]+", path, re.ASCII) for path in found)
    assert "docs/con.md" not in found
    assert found["docs/index.md"].startswith("# Sample: reference")


def test_an_api_that_is_only_read_has_an_example_too(tmp_path):
    operations = {"GET /towns/{town}/streets": op(many(thing(name=TEXT)))}
    span = {"name": "span", "in": "path", "required": True, "schema": thing(to=TEXT)}
    operations["GET /weather/{span}"] = op(TEXT, parameters=[span])
    result = generate(tmp_path, spec(operations))
    assert "2 passed" in passes(result, "-m", "pytest")
    assert "items = list(town.streets.list())" in flat(read(result, "docs/town.md"))


def test_a_large_api_has_a_file_for_each_top_resource_and_no_diagram(tmp_path):
    operations = {}
    for number in range(32):
        operations |= crud(f"/n{number}things", "id", ref("Thing"))
    result = generate(tmp_path, spec(operations, Thing=thing(id=ID, title=TEXT)))
    found = documents(result)
    assert sum(path.startswith("tests/") for path in found) == 32
    assert "mermaid" not in found["README.md"]
    assert "- [`client.n7things`](docs/n7thing.md)" in found["README.md"]


def test_values_suit_the_answer_too_and_keys_of_two_types_are_not_compared(tmp_path):
    operations = crud("/users", "id", ref("User"))
    operations["POST /users"] = op(ref("User"), thing("login", login=TEXT))
    operations["GET /users"] = op(many(thing(id={"type": "integer"}, login=TEXT)))
    user = thing("login", id=ID, login={**TEXT, "minLength": 6})
    result = generate(tmp_path, spec(operations, User=user))
    assert '.with_login("my-login")' in read(result, "docs/user.md")
    assert "4 passed" in passes(result, "-m", "pytest")


def test_a_key_of_googles_is_a_whole_name(tmp_path):
    topic, prefix = ref("Topic"), "pubsub.projects.topics"
    operations = {
        "GET /v1/{topic}": op(topic, id=f"{prefix}.get"),
        "PUT /v1/{name}": op(topic, topic, id=f"{prefix}.create"),
    }
    api = spec(operations, Topic=thing(name=TEXT))
    api["servers"] = [{"url": "https://pubsub.googleapis.com/"}]
    page = read(generate(tmp_path, api), "docs/topic.md")
    assert 'client.topics("projects/my-project/topics/my-topic")' in page


def test_a_value_is_read_back_from_inside_its_envelope(tmp_path):
    post = thing("status", status=TEXT, text=TEXT, topic=TEXT)
    whole = thing(status=TEXT, service=TEXT, data=post, includes=thing(user=TEXT))
    operations = {"PUT /posts/{id}": op(whole, post), "GET /posts/{id}": op(whole)}
    result = generate(tmp_path, spec(operations))
    assert "assert found.data.status == " in read(result, "tests/test_examples.py")
    assert "2 passed" in passes(result, "-m", "pytest")


def test_an_update_of_a_union_keeps_its_tag(tmp_path):
    operations = {}
    for word, method in ("pets", "PUT"), ("strays", "PATCH"):
        operations[f"POST /{word}"] = op(ref("Pet"), ref("Pet"))
        operations[f"GET /{word}/{{id}}"] = op(ref("Pet"))
        operations[f"{method} /{word}/{{id}}"] = op(ref("Pet"), ref("Pet"))
    kind = thing("species", id=ID, species=TEXT, nick=TEXT)
    pet = {
        "oneOf": [ref("Cat"), ref("Dog")],
        "discriminator": {"propertyName": "species"},
    }
    result = generate(tmp_path, spec(operations, Pet=pet, Cat=kind, Dog=kind))
    text = read(result, "tests/test_examples.py")
    assert set(re.findall(r"with_species\((.*?)\)", text)) == {'"Cat"'}
    assert "test_update_stray PASSED" in passes(result, "-m", "pytest", "-v")
