"""The old name of `arknova.bots.evaluation.clock`."""

from arknova.bots.evaluation.clock import breaks_left, last_turns, turn_is_to_come, turns_left

__all__ = ["breaks_left", "last_turns", "turn_is_to_come", "turns_left"]
