import copy
import os

import pytest
from fluentgen.core.config import TypoSettings
from fluentgen.core.diagnostics import Origin
from fluentgen.read.source import SourceFile
from fluentgen.tidy import tidy_documents
from fluentgen.tidy.fixes import Fix, applied, combined
from hypothesis import given, settings
from hypothesis import strategies as st

ORIGIN = Origin(SourceFile("spec.json", b"{}"))


def tidy(document, **options):
    return tidy_documents([(document, ORIGIN)], TypoSettings(**options))


def tidied(text, names=(), beside=(), **options):
    document = {
        "description": text,
        "properties": {name: {} for name in names},
        "tags": [{"description": other} for other in beside],
    }
    tidy(document, **options)
    return document["description"]


def test_own_list_makes_the_corrections_that_dictionaries_lack():
    wrong = (
        "The abouth, everytime, choosen, succesfully, downloand, parmeter, respnose,"
        " instumentation, concatinate, unmouted and mouted."
    )
    assert tidied(wrong) == (
        "The about, every time, chosen, successfully, download, parameter, response,"
        " instrumentation, concatenate, unmounted and mounted."
    )


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("Recieve teh list.", "Receive the list."),
        ("<p>The <b>recieved</b> list</p>", "<p>The <b>received</b> list</p>"),
        (
            "[The reciept](http://a.test/reciept)",
            "[The receipt](http://a.test/reciept)",
        ),
        ("Number of of days..", "Number of days."),
        ("The the name,, if any", "The name, if any"),
        ("Set teh the name", "Set the name"),
        ("The file that we read read.", "The file that we read."),
        ("Replaced with\nwith links", "Replaced with links"),
        ("Sent fromyour side", "Sent from your side"),
        ("One ofthe machinesthat run", "One of the machines that run"),
        ("The authorizationheader to send", "The authorization header to send"),
    ],
)
def test_fixes(wrong, right):
    assert tidied(wrong) == right
    assert tidied(right) == right


@pytest.mark.parametrize(
    "text",
    [
        "Use `recieve` or ``the `recieve` call`` for it.",
        "Run this:\n```\nrecieve the the data\n```",
        "Run this:\n\n    recieve the the data",
        "The <code>recieve it</code> call, <pre>to to recieve</pre>",
        'The <a title="recieve it">link</a> and the <recieve> part',
        "See https://example.com/recieve and /v1/recieve and recieve@example.com",
        "The file recieve.json, the flag --recieve, the call recieve() or {recieve}",
        "The value 'recieve' or \"recieve\" or RECIEVE or x_recieve",
        "The colour of the organisation and the color of the organization",
        "Gradle is the struct for linting in Redis, with a hostname and a Referer",
        "Note that that is how you log in in a browser... from 1..5, or cd ../..",
        "It doesn't matter if the node is pre-empted.",
        "The users\n\nusers are listed",
        "Adresse de la ressource pour le projet",
        "Die Adresse ist nicht gültig",
    ],
)
def test_leaves_alone(text):
    assert tidied(text, beside=["The grade is a strict listing."]) == text


def test_a_text_too_short_to_tell_has_the_language_of_its_spec():
    assert tidied("Authentification", beside=["The list"]) == "Authentication"
    assert tidied("Authentification", beside=["Liste des clés"]) == "Authentification"


def test_one_foreign_text_does_not_stop_the_fixes_in_a_small_english_spec():
    beside = ["Liste des clés", "The list", "Deletes a widget"]
    assert tidied("Creates a widget succesfully", beside=beside).endswith("ssfully")
    for foreign in "Authentification", "Adresse client":
        assert tidied(foreign, beside=beside) == foreign
    french = "Adresse client principal"
    assert tidied(french, beside=["Liste des clés", "Nom du projet"]) == french


def test_one_accent_makes_no_text_foreign():
    assert tidied("We recieve the café menu") == "We receive the café menu"
    assert tidied("Adresse complète") == "Adresse complète"


def test_a_wire_name_is_kept_where_prose_mentions_it():
    assert tidied("The adress is set.", names=["adress"]) == "The adress is set."
    assert tidied("The homeAdress", names=["homeAdress"]) == "The homeAdress"


def test_a_misspelt_identifier_becomes_the_one_that_the_spec_has():
    names = ["instrumentationKey", "has_morsel"]
    text = "Set instumentationKey or has_morzel."
    assert tidied(text, names) == "Set instrumentationKey or has_morsel."
    assert tidied(text) == text


def test_of_several_corrections_only_one_that_the_spec_names_is_made():
    assert tidied("The stting") == "The stting"
    assert tidied("The stting", names=["userSetting"]) == "The setting"
    assert tidied("The stting", names=["setting", "string"]) == "The stting"


def test_a_compound_is_split_only_if_the_spec_writes_it_apart():
    assert tidied("The pickuppoint") == "The pickuppoint"
    assert tidied("The pickuppoint", beside=["Pickup points"]) == "The pickup point"


def test_only_annotations_change():
    data = {"description": "to recieve"}

    def spec(text):
        prose = {"description": text}
        schema = {
            "title": text,
            "properties": {
                name: dict(prose) for name in ("description", "default", "x-a", "enum")
            },
            "items": {"title": "Reciept"},
            "discriminator": {"mapping": dict(data)},
            "x-ms-enum": {"values": [dict(prose)]},
            "enum": [dict(data)],
            **{k: dict(data) for k in ("default", "const", "example", "x-data")},
        }
        link = {**prose, "parameters": dict(data), "requestBody": dict(data)}
        response = {**prose, "links": {"a": link}, "examples": {"a": dict(data)}}
        operation = {"summary": text, "responses": {"default": response}}
        return {"paths": {"/": {"get": operation}}, "definitions": {"example": schema}}

    document = spec("to recieve")
    assert tidy(document) == 9
    assert document == spec("to receive")


def test_settings():
    text = "Frobnicat the reciept"
    assert tidied(text, enabled=False) == text
    assert tidied(text, protect=("Reciept",)) == text
    corrections = {"frobnicat": "frobnicate"}
    assert tidied(text, corrections=corrections) == "Frobnicate the receipt"


def test_neither_the_path_nor_a_typos_file_matters(tmp_path, monkeypatch):
    (tmp_path / "typos.toml").write_text('[default.extend-words]\nreciept = "reciept"')
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", os.devnull)
    assert tidied("The reciept") == "The receipt"


PIECES = "the teh The of ofthe recieve stting setting de la pickup piont pickuppoint"
TEXTS = st.lists(
    st.sampled_from([*PIECES.split(), *"    \n.,`'", "<b>", "é"]), max_size=14
).map(" ".join)


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.lists(TEXTS, max_size=8))
def test_a_second_pass_changes_nothing_and_order_does_not_matter(texts):
    document = [{"description": text} for text in texts]
    backwards = copy.deepcopy(document[::-1])
    tidy(document)
    tidy(backwards)
    assert backwards[::-1] == document
    assert tidy(document) == 0


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.data())
def test_combined_fixes_do_the_work_of_both(data):
    def fixes(text):
        cuts = sorted(data.draw(st.sets(st.integers(0, len(text)))))
        rights = st.text("xy", min_size=1, max_size=4)
        spans = zip(cuts[::2], cuts[1::2], strict=False)
        return [Fix(*span, data.draw(rights), "") for span in spans]

    text = "abcdefghijkl"
    first = fixes(text)
    between = applied(text, first)
    then = fixes(between)
    assert applied(text, combined(text, first, then)) == applied(between, then)
