"""The hex grid, buildings, and the ten maps."""
