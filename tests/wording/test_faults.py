import ast
from pathlib import Path

import pytest

import arknova
from arknova.engine.formats import reading_player
from arknova.wording import Words
from arknova.wording.faults import fault

GERMAN = Words("de")
PACKAGE = Path(arknova.__file__).parent
READERS = [
    *sorted(PACKAGE.glob("engine/formats/*.py")),
    PACKAGE / "engine/model/options.py",
    PACKAGE / "tables/export.py",
]
CARD_KINDS = ("ANY", "ZOO", "ANIMAL", "SPONSOR", "PROJECT", "BASE", "FINAL")


def messages(source):
    """Every message that `source` raises, with 7 for each value."""
    for call in ast.walk(ast.parse(source)):
        name = ast.unparse(call.func).split(".")[-1] if isinstance(call, ast.Call) else None
        if name in ("ValueError", "error", "_wrong"):
            match call.args[-1]:
                case ast.Constant(text):
                    yield text
                case ast.JoinedStr(parts):
                    yield "".join(p.value if isinstance(p, ast.Constant) else "7" for p in parts)


def test_every_message_of_the_readers_has_its_german():
    found = {text for file in READERS for text in messages(file.read_text(encoding="utf-8"))}
    found -= {"77: 7", "7: 7 is not 7"}  # put together from others
    found |= {f"7: 7 is not {getattr(reading_player, kind)}" for kind in CARD_KINDS}
    assert len(found) > 50
    assert [text for text in found if GERMAN("faults.unknown") in fault(GERMAN, text)] == []


@pytest.mark.parametrize(
    ("english", "german"),
    [
        ("hand: 9 is not an animal", "hand: 9 ist kein Tier"),
        ("map: 'a: b' is not one of A, 0", "map: 'a: b' gibt es nicht; möglich sind A, 0"),
        ("turn: '{x}' is not a whole number", "turn: '{x}' ist keine ganze Zahl"),
        ("A name is needed.", "Der Name fehlt."),
        ("turn: something new", "turn: dieser Wert ist nicht möglich"),
        ("Something new: again", "dieser Wert ist nicht möglich"),
    ],
)
def test_a_message_keeps_its_place_and_values_but_no_english(english, german):
    assert (fault(Words("en"), english), fault(GERMAN, english)) == (english, german)
