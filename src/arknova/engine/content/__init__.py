"""The packs: declarations of cards, maps and tiles, and nothing else."""
