"""Why the service refused: a catalogue key with values, for a page to say in any language."""

from typing import TYPE_CHECKING, ClassVar

from arknova import Refusal

if TYPE_CHECKING:
    from arknova.wording import Words


class TableError(Exception):
    """A refusal that changed nothing. `error.sentence(words)` is its sentence."""

    status: ClassVar[int] = 400

    def __init__(self, name: str, /, **values: str | int) -> None:
        super().__init__(name)
        self.name = name
        self.values = values

    @property
    def key(self) -> str:
        return f"errors.{self.name}"

    def worded(self, words: "Words") -> dict[str, str | int]:
        """The values, with an English `reason` put into the language of `words`."""
        # What a caller sent can hold halves of characters, which UTF-8 cannot.
        values = {
            name: value.encode(errors="replace").decode() if isinstance(value, str) else value
            for name, value in self.values.items()
        }
        if "reason" in values and words.language != "en":
            values["reason"] = self._reason(words, str(values["reason"]))
        return values

    def sentence(self, words: "Words") -> str:
        return words(self.key, **self.worded(words))

    def _reason(self, words: "Words", english: str) -> str:
        return english

    def __str__(self) -> str:
        from arknova.wording import Words

        return Words("en")(self.key, **self.values)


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

    def _reason(self, words: "Words", english: str) -> str:
        from arknova.wording.faults import fault

        return fault(words, english)


class Illegal(Invalid):
    """A move that the rules forbid. `refusal` is the engine's reason, for wording it."""

    def __init__(self, move: str, reason: str, refusal: Refusal | None = None) -> None:
        super().__init__("illegal_move", move=move, reason=reason)
        self.refusal = refusal

    def _reason(self, words: "Words", english: str) -> str:
        from arknova.wording import refusal

        return str(refusal(words, self.refusal)) if self.refusal else english


class Damaged(TableError):
    """One stored game cannot be read; the others are not affected."""

    status = 410


class Busy(TableError):
    """A stated limit was reached; the same request may succeed later."""

    status = 429


class StorageError(TableError):
    """The disk or the database failed; nothing was half written."""

    status = 507
