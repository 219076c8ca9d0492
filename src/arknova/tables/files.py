"""Reading the files that people bring."""

from arknova.tables.model import Json


def read_position(data: bytes) -> Json:
    """A checked position from a file's bytes, however an editor saved them."""
    raise NotImplementedError
