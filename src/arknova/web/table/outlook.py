"""What an action card would do, in the few words that fit on it."""

from arknova.engine.model.names import Json
from arknova.wording import Words


def outlook(words: Words, action: str, does: Json, upgraded: bool, brief: bool = False) -> str:
    """`does` is one of a view's outlooks."""
    if does["strength"] < 1:
        return words("table.outlook.too_weak")
    if action == "cards":
        text = words(f"table.outlook.draw{'_discard' * does['discard']}", count=does["draw"])
        return (
            words(f"table.outlook.or_snap{'_brief' * brief}", draw=text) if does["snap"] else text
        )
    if action == "animals":
        text = words("table.outlook.animals", count=does["animals"])
        return words("table.outlook.and_reputation", play=text) if does["reputation"] else text
    if action == "build":
        key = "build_several" if upgraded else "build"
        return words(f"table.outlook.{key}", count=does["cells"])
    if action == "association":
        return words(f"table.outlook.task.{does['tasks'][-1] if does['tasks'] else 'none'}")
    if "x_tokens" in does:
        return words("table.outlook.sponsors_x", levels=does["levels"], count=does["x_tokens"])
    return words("table.outlook.sponsors", levels=does["levels"], count=does["money"])
