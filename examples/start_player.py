"""Is it an advantage to start? Usage: python start_player.py [GAMES] [BOT]"""

import sys

from arknova.lab import simulate
from arknova.lab.intervals import mean


def main(games=400, bot="medium"):
    # With one bot on both seats, every game has a deal of its own.
    played = simulate([bot, bot], int(games), seed=1)
    lead = mean(game["scores"][0] - game["scores"][1] for game in played)
    print(
        f"The start player leads by {lead.value:+.1f} points ({lead.low:+.1f} to {lead.high:+.1f})."
    )
    if lead.excludes(0):
        print("Starting is", "an advantage." if lead.value > 0 else "a disadvantage.")
    else:
        print(f"{games} games cannot tell this from luck.")


# Worker processes import this file, and must not start a simulation of their own.
if __name__ == "__main__":
    main(*sys.argv[1:])
