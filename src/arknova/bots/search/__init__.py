"""Which moves are tried, and how they are played on. Compiled along with the engine."""
