import pytest
from fluentgen.tidy.readable import readable, wrapped
from hypothesis import given, settings
from hypothesis import strategies as st


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("  One line. ", "One line."),
        ("One\r\n      line.\n\n\n\nTwo.", "One line.\n\nTwo."),
        ("<p>One</p> <p>Two<br/>Three</p>", "One\n\nTwo\nThree"),
        ("**Note**: _very_ <b>bold</b> &amp; \\*", "Note: very bold & *"),
        ("[Docs](https://a.test/x_(y)) [here](#x)", "Docs (https://a.test/x_(y)) here"),
        ('<a href="https://a.test/?a&amp;b">Docs</a>', "Docs (https://a.test/?a&b)"),
        ("## Use\nCall it.", "Use\n\nCall it."),
        ("> [!NOTE]\n> Careful.", "Note: Careful."),
        ("Of:\n* a\n  more\n    * b\n2. c", "Of:\n- a more\n  - b\n2. c"),
        (
            "<ol><li><p>a</p><ul><li>b</li></ul></li><li>c</li></ol>",
            "1. a\n  - b\n2. c",
        ),
        ("Set <code>a&lt;b&gt;</code>.", "Set `a<b>`."),
        (
            "So:\n```json\n{\n  <b>*a*</b>\n}\n```",
            "So:\n\n```\n{\n  <b>*a*</b>\n}\n```",
        ),
        ("So:<pre><code>a\n  b</code></pre>", "So:\n\n```\na\n  b\n```"),
        ("So:\n\n    a\n      b\nEnd", "So:\n\n```\na\n  b\n```\n\nEnd"),
        ("<table><tr><td>a</td><td>b</td></tr></table>", "| a | b |"),
        ("A | B\n--- | ---\n1 | 2", "| A | B\n| --- | ---\n| 1 | 2"),
        ("a\x00\x1b\u202e&#8238;b\ud800", "ab"),
    ],
)
def test_readable(text, plain):
    assert readable(text) == plain


@pytest.mark.parametrize(
    "text",
    [
        "Use <name>/<table>/<code> or List<string>, if a < b > c.",
        "Keep `<b>**x**</b>` and snake_case_name and __init__.",
        "Accepts */* or a*b*c or 2 * 3 * 4.",
        "See https://a.test/_x_/?a=1&copy=2",
        "| a | b |\n|---|---|",
    ],
)
def test_what_is_not_markup_stays(text):
    assert readable(text) == text


def test_items_hang_and_code_tables_and_long_words_stay_whole():
    whole = "\n```\na b c d e f g h\n```\n| a | b | c | d |"
    assert wrapped("- one two three\nsee https://a.test/long it" + whole, 10) == (
        "- one two\n  three\nsee\nhttps://a.test/long\nit" + whole
    )


MARKUP = (
    "<p> </p> <ul> <li> <pre> </pre> <code> </code> ``` ` * _ [ ]( ) # - | &#0; &#10;"
)
TEXTS = st.lists(
    st.sampled_from([*MARKUP.split(), " ", "    ", "\n", "\t", "word"])
    | st.characters()
).map("".join)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(TEXTS, st.integers(1, 30))
def test_any_text_gives_clean_lines_and_wrapping_loses_nothing(text, width):
    plain = readable(text)
    lines = wrapped(plain, width).split("\n")
    assert all(line.isprintable() and line == line.rstrip() for line in lines)
    assert " ".join(lines).split() == plain.split()
