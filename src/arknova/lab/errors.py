"""What can go wrong in the lab."""


class LabError(ValueError):
    """A request that cannot be carried out. The message is one line, with the way out."""


class WorkerLost(LabError):
    """A job ended its process each time that it was tried."""


class BotFailed(LabError):
    """A bot raised an error or chose an illegal move.

    `saved` is the game as the bot saw it, for `Game.from_json`, and `trace` the traceback, if any.
    """

    def __init__(self, message: str, number: int, seed: int, saved: str, trace: str) -> None:
        super().__init__(message, number, seed, saved, trace)
        self.number = number
        self.seed = seed
        self.saved = saved
        self.trace = trace

    def __str__(self) -> str:
        return str(self.args[0])
