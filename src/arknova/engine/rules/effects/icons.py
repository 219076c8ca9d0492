"""Icons entering a zoo."""

from __future__ import annotations

from arknova.engine.model.player import Player
from arknova.engine.model.state import State


def change_icons(player: Player, icons: tuple[int, ...], change: int) -> None:
    """Count icons in or out, without triggering anything."""
    counts = list(player.icons)
    for icon in icons:
        counts[icon] += change
    player.icons = tuple(counts)


def play_icons(state: State, player: Player, icons: tuple[int, ...]) -> None:
    before = player.icons
    change_icons(player, icons, 1)
    seen = 0
    for icon in icons:
        new = before[icon] == 0 and not seen >> icon & 1
        seen |= 1 << icon
        for owner in state.players:
            for trigger, source in owner.perks.triggers:
                if owner is player:
                    trigger.on_icon(state, player, source, icon, new)
                else:
                    trigger.on_rival_icon(state, owner, source, icon)
