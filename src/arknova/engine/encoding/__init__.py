"""Move numbers and observations, for programs that learn."""
