import ast
from pathlib import Path
from string import Formatter

import arknova
from arknova.tables import errors
from arknova.wording.catalogue import catalogue

KINDS = {name for name, each in vars(errors).items() if isinstance(each, type)} - {
    "Illegal",
    "Reason",
    "Fault",
}


def raised():
    """Each reason that the source gives by name, with the names of its values."""
    for file in Path(arknova.__file__).parent.rglob("*.py"):
        source = file.read_text(encoding="utf-8")
        if "arknova.tables.errors" not in source:
            continue
        for call in ast.walk(ast.parse(source)):
            if isinstance(call, ast.Call) and getattr(call.func, "id", None) in KINDS:
                first = call.args[0]
                for name in (first.body, first.orelse) if isinstance(first, ast.IfExp) else [first]:
                    if isinstance(name, ast.Constant):
                        yield name.value, {each.arg for each in call.keywords}


def test_every_refusal_has_a_sentence_for_its_values():
    reasons = list(raised())
    assert len(reasons) > 60
    for name, values in reasons:
        sentence = catalogue("en")[f"errors.{name}"]
        assert {field for _, field, _, _ in Formatter().parse(sentence) if field} == values, name
