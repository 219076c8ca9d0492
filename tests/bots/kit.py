from arknova import Game, bots


def opening(players, seed=0, maps="deal"):
    """A game in which every seat has had one turn."""
    game, bot = Game.new(players, seed, maps), bots.make("medium")
    while game.turn <= players:
        game.play(bot.choose(game))
    return game
