import re
from pathlib import Path

import pytest

import arknova

LINES = {"none", "underline", "overline", "line-through", "inherit", "initial", "unset"}


def rich_shorthands(css):
    values = re.findall(r"text-decoration\s*:\s*([^;}\"!]+)", css)
    return [value for value in values if not LINES.issuperset(value.split())]


@pytest.mark.parametrize("value", ["underline dotted", "underline 3px", "underline var(--clay)"])
def test_a_shorthand_with_more_than_a_line_is_recognised(value):
    css = f"a {{ text-decoration: none; text-decoration-style: dotted; text-decoration: {value}; }}"
    assert rich_shorthands(css) == [value]


def test_text_decoration_names_only_the_line_as_safari_before_26_2_demands():
    found = {
        path.name: values
        for path in Path(arknova.__file__).parent.rglob("*")
        if path.suffix in (".css", ".html", ".svg")
        and (values := rich_shorthands(path.read_text("utf-8")))
    }
    assert found == {}
