import pytest
from hypothesis import given
from hypothesis import strategies as st
from jinja2 import Environment, StrictUndefined, UndefinedError
from markupsafe import Markup

from arknova.web.fast_jinja import FastEnvironment

SOURCE = """{% macro said(what) %}
<p title="{{ what }}">{{ what ~ "<" }}{{ caller() }}</p>{% endmacro %}
{% for each in [thing.value, thing.get("value")] %}{% call said(each) %}{{ each }}{% endcall %}
{% endfor %}"""
FAST, PLAIN = (
    kind(autoescape=True, undefined=StrictUndefined).from_string(SOURCE)
    for kind in (FastEnvironment, Environment)
)
TEXTS = st.text("<>&'\"a \n") | st.text()


@given(TEXTS | TEXTS.map(Markup) | st.integers() | st.booleans() | st.none() | st.lists(TEXTS))
def test_it_draws_and_escapes_what_plain_jinja_does(value):
    assert FAST.render(thing={"value": value}) == PLAIN.render(thing={"value": value})


def test_a_missing_key_is_still_an_error():
    with pytest.raises(UndefinedError):
        FAST.render(thing={})
