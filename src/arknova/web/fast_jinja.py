"""Jinja with shortcuts for the three things that drawing a table does thousands of times."""

import re
from types import FunctionType
from typing import Any, Final

import markupsafe
from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, Macro

_UNSAFE: Final = re.compile("[&<>'\"]").search


def escape(value: Any) -> str:
    """As `markupsafe.escape`, without making a copy of what is safe already."""
    kind = type(value)
    if kind is markupsafe.Markup or (kind is str and not _UNSAFE(value)):
        return value  # type: ignore[no-any-return]
    return str(value) if kind is int else markupsafe.escape(value)


class _Code(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape")


class _Context(Context):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        # No template has globals of its own, which each import would look for.
        self.globals_keys = set()

    def call(self, function: Any, /, *arguments: Any, **named: Any) -> Any:
        kind = type(function)
        # One that asks for the context or the environment carries a mark.
        if kind is FunctionType and function.__dict__:
            return super().call(function, *arguments, **named)
        if named:
            named.pop("_block_vars", None)
            named.pop("_loop_vars", None)
        if kind is Macro:
            return function(self.eval_ctx, *arguments, **named)
        return function(*arguments, **named)


class FastEnvironment(Environment):
    code_generator_class = _Code
    context_class = _Context

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Look among a dictionary's keys first, as views are dictionaries."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        try:
            return getattr(obj, attribute)
        except AttributeError:
            return super().getattr(obj, attribute)
