"""Games and positions as files."""
