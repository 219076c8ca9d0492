"""What skipping the inputs that are zero saves, in the searches of a duel with Marine Worlds."""

import time

import numpy as np

from arknova import Game, bots
from arknova.bots.features.position import layout_of
from arknova.bots.network import Network, shipped
from arknova.game import state_of

game, bot = Game.new(2, 1, ["3", "6"], marine_worlds=True), bots.make("medium")
network = shipped().arranged(layout_of(state_of(game)).names)
predict, batches = Network.predict, []


def recording(self: Network, inputs: np.ndarray, estimates: np.ndarray, sparse: bool) -> object:
    batches.append((inputs, estimates))
    return predict(self, inputs, estimates, sparse)


Network.predict = recording
while not game.over:
    game.play(bot.choose(game))

seconds = {False: 0.0, True: 0.0}
for sparse in [False, True] * 5:
    start = time.process_time()
    for inputs, estimates in batches:
        predict(network, inputs, estimates, sparse)
    seconds[sparse] += time.process_time() - start
print(f"the network is {seconds[False] / seconds[True]:.2f} times as fast without the zeros")
