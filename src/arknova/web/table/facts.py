"""What each shared part of the table shows. While that stays the same, it is not drawn again."""

from arknova.engine.model.names import Json


def only(values: Json, *keys: str) -> Json:
    return {key: values[key] for key in keys}


def _each(view: Json, *keys: str) -> list[Json]:
    return [only(player, *keys) for player in view["players"]]


def association_facts(view: Json, home: int) -> object:
    own = view["players"][home]
    counts = [
        [(each["count"], each["met"]) for each in player["progress"].values()]
        for player in view["players"]
    ]
    return (
        only(
            view, "partner_zoos", "universities", "donations", "donation_price", "donation_prices"
        ),
        only(view, "base_projects", "projects", "project_limit", "supporters", "blocked"),
        only(own, "tasks", "progress"),
        _each(view, "workers_out"),
        counts,
    )


def display_facts(view: Json, home: int) -> object:
    return (
        only(view, "display", "cards", "deck_size", "discard_size", "peaceful", "low_appeal"),
        only(view["players"][home], "range", "upgraded"),
        _each(view, "reputation"),
    )


def track_facts(view: Json, home: int) -> object:
    return (
        only(view, "over", "solo", "break_in", "break_length", "bonus_tiles", "final_cards_chosen"),
        only(view["players"][home], "income", "map"),
        _each(view, "appeal", "conservation", "target", "score"),
        home,
    )
