"""The inputs of the network. Compiled along with the engine."""
