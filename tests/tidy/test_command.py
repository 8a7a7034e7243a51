import codecs
import json
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from fluentgen.cli.typos import command
from fluentgen.core.config import Config, TypoSettings
from fluentgen.core.diagnostics import InputError, Origin, Report
from fluentgen.read import read_documents
from fluentgen.read.source import SourceFile
from fluentgen.tidy import tidy_documents
from fluentgen.tidy.review import review
from fluentgen.tidy.rewrite import rewritten
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import typos as benchmark

HEAD = "openapi: 3.0.3\ninfo: {title: T, version: '1'}\npaths: {}\n"
STYLES = HEAD + """\
tags:  # reciept
  - description: The WORD   # reciept
  - description: 'It''s the WORD'
  - description: "Is \\"\\u00e9\\U0001F600\\"\\x20the\\tWORD\\
      \\ of it"
  - description: >-  # reciept
      All of
      the WORD
  - description: &text !!str |
      "A" for WORD
  - {description: *text, x-note: reciept}
"""
needs_shared = pytest.mark.skipif(not benchmark.FIXES.exists(), reason="no ../shared")


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(text, *arguments):
    if text is not None:
        Path("spec.yaml").write_bytes(text.encode() if isinstance(text, str) else text)
    return CliRunner().invoke(
        command, ["spec.yaml", *arguments], catch_exceptions=False
    )


def described(text):
    return f"{HEAD}tags:\n  - description: {text}\n"


def test_lists_each_fix_at_its_word_and_changes_nothing():
    text = described("The reciept of of it")
    result = run(text)
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [
        "spec.yaml:5:22: reciept -> receipt",
        "spec.yaml:5:30: of of -> of",
    ]
    assert Path("spec.yaml").read_text() == text


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("mark", "codec"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_write_changes_no_other_byte(mark, codec, line_end):
    def saved(word):
        return mark + STYLES.replace("WORD", word).replace("\n", line_end).encode(codec)

    assert run(saved("reciept"), "--write").stdout == "reciept -> receipt\n"
    assert Path("spec.yaml").read_bytes() == saved("receipt")
    assert run(None, "--write").stdout == ""
    assert [path.name for path in Path().iterdir()] == ["spec.yaml"]


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("'It doesnt'", "'It doesn''t'"),
        ("All of the\n      the list", "All of the\n      list"),
        ("Set teh the list", "Set the list"),
        ('"The \\u0072eciept"', '"The receipt"'),
    ],
)
def test_write_respects_the_spelling_of_a_scalar(wrong, right):
    run(described(wrong), "--write")
    assert Path("spec.yaml").read_text() == described(right)


def test_text_that_is_also_a_value_is_not_written():
    text = described("&text The reciept") + "x-value: *text\n"
    assert "--write leaves it" in run(text).stdout
    [fix] = json.loads(run(None, "--write", "--format", "json").stdout)["fixes"]
    assert not fix["written"]
    assert Path("spec.yaml").read_text() == text


def test_a_correction_that_would_break_the_file_is_refused():
    Path("fluentgen.yaml").write_text("version: 1\ntypos: {corrections: {foo: 'a #b'}}")
    with pytest.raises(InputError, match="would change what the file means"):
        run(described("The foo"), "--write")
    assert Path("spec.yaml").read_text() == described("The foo")


def test_write_reaches_referenced_files_and_keeps_their_mode():
    part = Path("part.json")
    part.write_text('{"description": "The reciept"}')
    part.chmod(0o664)
    mode = part.stat().st_mode
    run(HEAD + "components: {schemas: {A: {$ref: part.json}}}", "--write")
    assert part.read_text() == '{"description": "The receipt"}'
    assert part.stat().st_mode == mode


def test_a_guess_comes_with_the_lines_that_accept_and_silence_it():
    text = described("Gradle sets the grade")
    [guess] = json.loads(run(text, "--write", "--format", "json").stdout)["suggestions"]
    assert Path("spec.yaml").read_text() == text
    assert guess["accept"] in run(None).stdout
    Path("fluentgen.yaml").write_text(f"version: 1\n{guess['silence']}")
    assert run(None).stdout == ""
    Path("other.yaml").write_text(f"version: 1\n{guess['accept']}")
    assert run(None, "--config", "other.yaml").stdout.endswith("Gradle -> Grade\n")


def test_a_wire_name_is_reported_and_kept():
    text = HEAD + "components: {schemas: {A: {properties: {homeAdress: {}}}}}"
    [name] = json.loads(run(text, "--write", "--format", "json").stdout)["wire_names"]
    assert (name["wrong"], name["right"]) == ("homeAdress", "homeAddress")
    assert name["pointer"] == "/components/schemas/A/properties/homeAdress"
    assert Path("spec.yaml").read_text() == text
    Path("fluentgen.yaml").write_text(f"version: 1\n{name['silence']}")
    assert run(None).stdout == ""


def test_the_pass_can_be_turned_off():
    Path("fluentgen.yaml").write_text("version: 1\ntypos: false")
    assert "off" in run(described("The reciept"), "--write").stderr
    assert Path("spec.yaml").read_text() == described("The reciept")


PIECES = ["the", "of of", "reciept", "doesnt", *"\n\t\"'\\#:é😀\xa0\u2028", "  "]


@settings(derandomize=True, deadline=None, max_examples=15)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map(" ".join), st.booleans())
def test_writing_gives_what_tidying_gives(text, unicode):
    data = {"description": f"Of the reciept {text}"}
    options = {"width": 16, "allow_unicode": unicode}
    dumps = [yaml.dump(data, default_style=s, **options) for s in (None, *"'\"|>")]
    for dump in [*dumps, json.dumps(data, ensure_ascii=not unicode)]:
        source = SourceFile("spec", dump.encode())
        files = [(source.data, Origin(source))]
        content = rewritten(source, review(files, TypoSettings()).rewrites[source])
        tidy_documents(files, TypoSettings())
        assert SourceFile("spec", content).data == source.data


@needs_shared
def test_a_real_spec_reads_the_same_before_and_after_write():
    def tidied():
        files = read_documents(Config(spec=("spec.yaml",)), Report()).files()
        return tidy_documents(files, TypoSettings()), files[0][0]

    spec = benchmark.FIXES.with_name("batchai-2018-03-01-with-typos.json")
    run(spec.read_bytes())
    count, before = tidied()
    assert count >= 11
    assert "instumentationKey -> instrumentationKey" in run(None, "--write").stdout
    assert tidied() == (0, before)


@needs_shared
def test_makes_most_real_corrections_with_few_others():
    pairs = [json.loads(line) for line in benchmark.FIXES.read_bytes().splitlines()]
    texts = [pair["before"] for pair in pairs]
    results = benchmark.by_fluentgen(texts)
    wanted, right, others = benchmark.score(pairs, results)
    assert right >= 0.55 * wanted
    _, _, theirs = benchmark.score(pairs, benchmark.by_typos(texts))
    assert others.total() <= theirs.total()
