"""The rules and nothing else: no I/O, no wording for players, no third-party import."""
