"""Why the service refused: a catalogue key with values, for a page to say in any language."""

from typing import ClassVar

from arknova import Refusal


class TableError(Exception):
    """A refusal that changed nothing. `words(error.key, **error.values)` is its sentence."""

    status: ClassVar[int] = 400

    def __init__(self, name: str, /, **values: str | int) -> None:
        super().__init__(name)
        self.name = name
        self.values = values

    @property
    def key(self) -> str:
        return f"errors.{self.name}"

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


class Illegal(Invalid):
    """A move that the rules forbid. `refusal` is the engine's reason, for wording it."""

    def __init__(self, move: str, reason: str, refusal: Refusal | None = None) -> None:
        super().__init__("illegal_move", move=move, reason=reason)
        self.refusal = refusal


class Damaged(TableError):
    """One stored game cannot be read; the others are not affected."""

    status = 410


class Busy(TableError):
    """A stated limit was reached; the same request may succeed later."""

    status = 429


class StorageError(TableError):
    """The disk or the database failed; nothing was half written."""

    status = 507
