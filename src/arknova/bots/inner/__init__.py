"""The inner loop of the computer players, which is compiled along with the engine."""
