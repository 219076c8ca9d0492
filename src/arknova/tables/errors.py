"""Why the service refused: a catalogue key with values, for a page to say in any language."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from arknova import Refusal
from arknova.engine.editions import BASE
from arknova.engine.model.edition import Edition
from arknova.engine.model.faults import Fault

if TYPE_CHECKING:
    from arknova.wording import Words


LONGEST_REASON = 300
# For each type of Pydantic's errors, the key in `faults`.
_INPUT_FAULTS = {
    "missing": "input_missing",
    "extra_forbidden": "input_extra",
    "int_type": "input_integer",
    "int_parsing": "input_integer",
    "float_type": "input_number",
    "string_type": "input_text",
    "bool_type": "input_flag",
    "bool_parsing": "input_flag",
    "list_type": "input_list",
    "dict_type": "input_object",
    "model_type": "input_object",
    "model_attributes_type": "input_object",
    "greater_than_equal": "input_small",
    "less_than_equal": "input_large",
    "string_too_long": "input_long",
    "too_short": "input_few",
    "too_long": "input_many",
    "literal_error": "input_choice",
}


class Reason(ValueError):
    """What is wrong with one field of a file or request: a key in `faults`, with its values."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key, self.values = key, values

    def __str__(self) -> str:
        from arknova.wording import Words

        return _worded(Words("en"), self)


def input_reason(problem: Mapping[str, Any]) -> Exception:
    """The reason in one of Pydantic's errors. It never repeats the value, which may be a secret."""
    context = problem.get("ctx", {})
    if isinstance(context.get("error"), Reason):
        own: Reason = context["error"]
        return own
    values = {name: str(value).replace("' or '", "', '") for name, value in context.items()}
    return Reason(_INPUT_FAULTS.get(problem["type"], "unknown"), **values)


def _worded(words: "Words", reason: Exception) -> str:
    from arknova.wording.faults import fault_text

    if isinstance(reason, Reason):
        return words(f"faults.{reason.key}", **{k: str(v) for k, v in reason.values.items()})
    if isinstance(reason, TableError):
        return reason.sentence(words)
    return fault_text(words, reason) if isinstance(reason, Fault) else str(reason)


class TableError(Exception):
    """A refusal that changed nothing. `error.sentence(words)` is its sentence.

    A value can be another error, such as a `Reason`, which is worded in the same language.
    """

    status: ClassVar[int] = 400

    def __init__(self, name: str, /, **values: str | int | Exception) -> None:
        super().__init__(name)
        self.name = name
        self.values = values

    @property
    def key(self) -> str:
        return f"errors.{self.name}"

    def worded(self, words: "Words") -> dict[str, str | int]:
        """The values as text and numbers, in the language of `words`."""
        values = {
            name: _worded(words, value)[:LONGEST_REASON] if isinstance(value, Exception) else value
            for name, value in self.values.items()
        }
        # What a caller sent can hold halves of characters, which UTF-8 cannot.
        return {
            name: value.encode(errors="replace").decode() if isinstance(value, str) else value
            for name, value in values.items()
        }

    def sentence(self, words: "Words") -> str:
        return words(self.key, **self.worded(words))

    def __str__(self) -> str:
        from arknova.wording import Words

        return self.sentence(Words("en"))


class Unidentified(TableError):
    """No secret was shown, or one that opens nothing."""

    status = 401


class Forbidden(TableError):
    """The caller is known but may not do this."""

    status = 403


class NotFound(TableError):
    status = 404


class TooSlow(TableError):
    status = 408


class Conflict(TableError):
    """The table is no longer, or not yet, in the state that the request assumes."""

    status = 409


class TooLarge(TableError):
    status = 413


class Invalid(TableError):
    """The request or file makes no sense."""

    status = 422


class Illegal(Invalid):
    """A move that the rules forbid. `refusal` is the engine's reason, for wording it."""

    def __init__(
        self, move: str, reason: str, refusal: Refusal | None = None, edition: Edition = BASE
    ) -> None:
        super().__init__("illegal_move", move=move, reason=reason)
        self.refusal, self.edition = refusal, edition

    def worded(self, words: "Words") -> dict[str, str | int]:
        from arknova.wording import refusal

        values = super().worded(words)
        if self.refusal and words.language != "en":
            values["reason"] = str(refusal(words.for_edition(self.edition), self.refusal))
        return values


class Damaged(TableError):
    """One stored game cannot be read; the others are not affected."""

    status = 410


class Busy(TableError):
    """A stated limit was reached; the same request may succeed later."""

    status = 429


class StorageError(TableError):
    """The disk or the database failed; nothing was half written."""

    status = 507
