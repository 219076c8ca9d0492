"""What can go wrong in the lab."""


class LabError(ValueError):
    """A request that cannot be carried out. The message is one line, with the way out."""


class WorkerLost(LabError):
    """A job ended its process each time that it was tried."""
