"""Made-up simulations, in which the truth is known."""

import json
import random

from arknova.engine.editions import BASE

NUMBERS = [card.number for card in BASE.zoo_cards]
ACTIONS = ["animals", "association", "build", "cards", "sponsors"]


def made_up(deals, worth=lambda record, seat: 0, bots=("strong", "weak"), maps="random", seed=0):
    """Each deal in every rotation. A score is luck and `worth(record, seat)`."""
    chance, seats = random.Random(seed), range(len(bots))
    match = {"bots": list(bots), "seed": seed, "maps": maps, "rules": "published"}
    match |= {"peaceful": False, "start_appeal": 20, "turn_limit": 100, "release": "0.1.0"}
    for deal in range(deals):
        cards, luck = chance.sample(NUMBERS, 8 * len(bots)), [chance.gauss(0, 8) for _ in seats]
        finals, zoos = chance.sample(range(1, 12), 8), chance.sample("A012345678", len(bots))
        for by in seats:
            record = {
                "version": 1,
                "game": deal * len(bots) + by,
                "seed": seed * 10**6 + deal,
                "bots": [*bots[by:], *bots[:by]],
                "turns": [30 + seat for seat in seats],
                "maps": zoos,
                "dealt": [finals[2 * s : 2 * s + 2] + cards[8 * s : 8 * s + 8] for s in seats],
                "first_action": [chance.choice(ACTIONS) for _ in seats],
                "upgrades": [chance.sample(ACTIONS, 3) for _ in seats],
                "played": [chance.sample(NUMBERS[20:], 10) for _ in seats],
                "supported": [chance.sample(range(101, 133), 3) for _ in seats],
                "match": match,
            }
            record["scores"] = scores = [
                round(luck[seat] + chance.gauss(0, 4) + worth(record, seat)) for seat in seats
            ]
            record["winners"] = [seat for seat in seats if scores[seat] == max(scores)]
            yield record


def written(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path
