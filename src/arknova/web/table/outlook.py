"""What an action card would do, in the few words that fit on it."""

from arknova.engine.model.names import Json
from arknova.wording import Words


def outlook(words: Words, does: Json, upgraded: bool, brief: bool = False) -> str:
    """`does` is one of a view's outlooks, as the card's side declares it."""
    match does:
        case {"strength": strength} if strength < 1:
            return words("table.outlook.too_weak")
        case {"draw": cards, "discard": discard, "snap": snap}:
            text = words(
                "table.outlook.draw_discard" if discard else "table.outlook.draw", count=cards
            )
            key = "table.outlook.or_snap_brief" if brief else "table.outlook.or_snap"
            return words(key, draw=text, count=2 if does.get("snap_again") else 1) if snap else text
        case {"animals": animals, "reputation": reputation}:
            text = words("table.outlook.animals", count=animals)
            return words("table.outlook.and_reputation", play=text) if reputation else text
        case {"cells": cells}:
            return words(f"table.outlook.{'build_several' if upgraded else 'build'}", count=cells)
        case {"tasks": tasks}:
            return words(f"table.outlook.task.{tasks[-1] if tasks else 'none'}")
        case {"levels": levels, "x_tokens": x_tokens}:
            return words("table.outlook.sponsors_x", levels=levels, count=x_tokens)
        case {"levels": levels, "money": money}:
            return words("table.outlook.sponsors", levels=levels, count=money)
    return words("table.actions.spend", strength=does["strength"], count=0)
