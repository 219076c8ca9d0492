"""Checks each of the coach's facts against a game, through the public API alone."""

from arknova import Game


def zoo(game, seat, of=None):
    return game.view(seat)["players"][seat if of is None else of]


def refusals(game, seat, card):
    return {each["reason"] for each in game.view(seat)["cards"][str(card)]["refusals"]}


def homeless(game, seat, card):
    return refusals(game, seat, card) - {"condition", "banned-size", "money"}


def levels(game, seat, project, of=None):
    """The levels that a zoo could support, and what it lacks for the others that are open."""
    whys = zoo(game, seat, of)["progress"].get(str(project), {"refusals": []})["refusals"]
    lacking = [why["missing"] for why in whys if why and why["reason"] == "project-need"]
    return [level for level, why in enumerate(whys) if why is None], lacking


def visible(game, seat):
    view = game.view(seat)
    cards = {*view["display"], *view["offer"], *view["projects"], *range(101, 113), 133}
    cards |= (
        set(view.get("discard_seen", ()))
        if view["decision"] and view["decision"]["kind"] == "take-pet"
        else set()
    )
    for each in view["players"]:
        for key in ("hand", "final_cards", "animals", "sponsors", "stored", "rescued"):
            cards |= set(each.get(key, ()))
    return cards


def amount(what, game, seat, seen):
    own = zoo(game, seat)
    if what == "income":
        return sum(source.get("money", 0) for source in own["income"])
    if what == "final-scoring":
        rates = {"appeal": 1, "conservation": 3}
        sponsors = sum(
            rates[one["resource"]] * one["amount"] for one in own["sponsor_worth"].values()
        )
        return sponsors + 3 * max(own["final_worth"].values(), default=0)
    if what == "cards":
        return len(set(own["hand"]) - seen)
    return own[what.replace("-", "_")]


AMOUNTS = (
    "appeal",
    "conservation",
    "reputation",
    "money",
    "x-tokens",
    "income",
    "final-scoring",
    "cards",
)


def holds(fact, before, after, seat):
    """Whether `fact` is true of the moves that have led from one game to the other."""
    if fact.kind in ("keeps", "drops"):
        return _holds_of_a_card(fact, before, after, seat)
    was, now, card, seen = zoo(before, seat), zoo(after, seat), fact.card, visible(before, seat)
    if fact.what in AMOUNTS:
        change = amount(fact.what, after, seat, seen) - amount(fact.what, before, seat, seen)
        return change == (fact.amount if fact.kind == "gains" else -fact.amount)
    if fact.kind == "denies":
        return _is_denied(fact, before, after, seat)

    def new(key, item):
        return list(now[key]).count(item) > list(was.get(key, ())).count(item)

    def price(game):
        return game.view(seat)["cards"][str(card)]["price"]

    match fact.what:
        case "upgrade":
            return new("upgraded", fact.name)
        case "tile":
            return new("kept_tiles", fact.name)
        case "multiplier":
            return "multiplier" in now["tokens"][fact.name]
        case "worker":
            return now["workers"] - was["workers"] == fact.amount
        case "hand-limit":
            return was["hand_limit"] < now["hand_limit"] == fact.amount
        case "ongoing":
            return new("sponsors", card)
        case "card":
            return new("hand", card)
        case "animal":
            return card in was["animals"] and card not in now["animals"]
        case "break":
            return after.view(seat)["break_in"] == 0
        case "venom":
            return after.view(seat)["venom_due"] == fact.amount
        case "random-card":
            return len(now["hand"]) < len(was["hand"])
        case "search" | "pilfering":
            return after.reveals > before.reveals or now["money"] != was["money"]
        case "nothing":
            return all(now[key] == was[key] for key in ("appeal", "conservation", "reputation"))
        case "home":
            return homeless(before, seat, card) and not homeless(after, seat, card)
        case "conditions":
            return "condition" in refusals(before, seat, card) - refusals(after, seat, card)
        case "price":
            return was["money"] < price(before) and price(after) <= now["money"]
        case "discount":
            return price(before) - price(after) == fact.amount
        case "project":
            return set(levels(after, seat, card)[0]) - set(levels(before, seat, card)[0])
        case "project-nearer":
            counts = [each["progress"][str(card)]["count"] for each in (was, now)]
            return counts[0] < counts[1] and min(levels(after, seat, card)[1]) == fact.amount
        case "room":
            built = [each for each in now["buildings"] if each not in was["buildings"]]
            built = [each for each in built if not each["filled"] and each.get(fact.name, True)]
            return any(each["holds"] == fact.amount for each in built)
        case "range":
            return was["range"] < now["range"] == fact.amount
        case "strength":
            return was["strengths"][fact.name] < now["strengths"][fact.name] == fact.amount
    raise AssertionError(f"no check for {fact}")


def _is_denied(fact, before, after, seat):
    view, own = after.view(seat), zoo(after, seat)
    if fact.what == "time":
        ended = after.copy()
        ended.play("end-turn")
        return (
            before.view(seat)["last_turns"] is None and ended.view(seat)["last_turns"] is not None
        )
    them = view["players"][fact.rival]
    match fact.what:
        case "project":
            could, can = (levels(game, seat, fact.card, fact.rival)[0] for game in (before, after))
            return set(could) - set(can)
        case "card":
            reach = before.view(seat)["display"][: zoo(before, seat, fact.rival)["range"]]
            return fact.card in reach and fact.card in (
                *own["hand"],
                *own["animals"],
                *own["sponsors"],
            )
        case "token":
            return any(fact.name in tokens for tokens in them["tokens"].values())
        case "hand":
            return view["break_in"] == 0 and len(them["hand"]) - them["hand_limit"] == fact.amount
    key = {"partner-zoo": "partner_zoos", "university": "universities"}[fact.what]
    return fact.name in before.view(seat)[key] and fact.name not in (*view[key], *them[key])


def _holds_of_a_card(fact, before, after, seat):
    if fact.card is None:
        return True
    card, key = fact.card, "final_cards" if fact.card < 100 else "hand"
    if (card in zoo(after, seat)[key]) != (fact.kind == "keeps"):
        return False
    # A choice that all make at once is judged before it, and a turn after it.
    at_once = before.view(seat)["decision"]["kind"] in ("opening-hand", "hand-limit", "final-card")
    game = before if at_once else after
    if card not in zoo(game, seat)[key]:
        game = _with_card(game, seat, card)
    own, outlook = zoo(game, seat), game.view(seat)["cards"].get(str(card))
    match fact.what:
        case "animal":
            return outlook["price"] == fact.amount
        case "sponsor" | "level":
            return outlook["level"] == fact.amount
        case "playable":
            return not outlook["refusals"]
        case "home":
            return not homeless(game, seat, card)
        case "homeless" | "no-place":
            return homeless(game, seat, card)
        case "conditions" | "banned":
            return refusals(game, seat, card) & {"condition", "banned-size"}
        case "price":
            return outlook["price"] - own["money"] == fact.amount
        case "worth":
            return own["final_worth"][str(card)] == fact.amount
        case "support":
            return levels(game, seat, card)[0]
        case "short":
            return min(levels(game, seat, card)[1]) == fact.amount
        case "no-animal" | "no-token":
            return not levels(game, seat, card)[0]
        case "project" if game.turn:
            return _helps(game, seat, card, fact.target)
        case "no-project" if game.turn:
            view = game.view(seat)
            return not any(
                _helps(game, seat, card, each) for each in view["base_projects"] + view["projects"]
            )
    return True


def _table(game):
    """The table as a position that a turn could begin with."""
    position = {**game.position(), "last_turns": None}
    return {key: value for key, value in position.items() if key not in ("over", "winners")}


def _without(position, card):
    for key in ("discard", "deck"):
        position[key] = [each for each in position[key] if each != card]
    for each in position["players"]:
        each["pouched"] = {}
        for key in ("hand", "known"):
            each[key] = [one for one in each[key] if one != card]
    return position


def _with_card(game, seat, card):
    position = _without(_table(game), card)
    position["players"][seat]["hand"].append(card)
    return Game.from_position(position)


def _helps(game, seat, card, project):
    """Whether the zoo would be nearer to an open level of the project with that card in it."""
    position = _without(_table(game), card)
    position["players"][seat]["animals" if card > 400 else "sponsors"].append(card)
    (could, lacked), (can, lacks) = (
        levels(g, seat, project) for g in (game, Game.from_position(position))
    )
    return len(can) > len(could) or sum(lacks) < sum(lacked)
