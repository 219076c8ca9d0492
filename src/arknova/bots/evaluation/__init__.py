"""What a zoo is worth by hand-set prices. Compiled along with the engine."""
