import pytest

from firstpress.packs.cleaning import clean


@pytest.mark.parametrize(
    ("raw", "cleaned"),
    [
        ("<i>Jaws</i> &amp; &quot;Up&quot;", 'Jaws & "Up"'),
        ("It&amp;#039;s", "It's"),
        ('one<br>two<a href="x?a=1">three</a>', "one twothree"),
        ("x<sup>2</sup> and H<sub>2</sub>O", "x² and H₂O"),
        ("&lt;b&gt;bold&lt;/b&gt;", "<b>bold</b>"),
        ("**Big** `cat` [here](https://example.org)", "Big cat here"),
        ("cafÃ© donâ€™t", "café don’t"),
        ("cafe\u0301\xa0 au\tlait\x00", "café au lait"),
        ("\x1b[31mred\x1b[0m", "red"),
    ],
)
def test_markup_and_damage_go(raw, cleaned):
    assert clean(raw) == cleaned


@pytest.mark.parametrize(
    "text",
    [
        "Is 2 < 3 and 5 > 4?",
        "Is a<b and c>d?",
        "What does <b> do?",
        "In HTML, what is <br>?",
        "What is 2*3*4, or 2 * 3 * 4?",
        "R&D, AT&T; fish &chips",
        "The ___ of ___",
        "16 ℃, ½, ﬁ, 👩\u200d🔧, “São”",
    ],
)
def test_text_that_only_resembles_markup_stays(text):
    assert clean(text) == text
