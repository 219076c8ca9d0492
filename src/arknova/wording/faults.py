"""Words what is wrong with a position, a saved game or an argument."""

from arknova.engine.model.faults import Fault
from arknova.wording.catalogue import Words


def fault_text(words: Words, error: Fault) -> str:
    """Say what is wrong, after the place as the file spells it."""
    values = {name: str(value) for name, value in error.values.items()}
    return f"{error.place}: {words(f'faults.{error.key}', **values)}"
