"""Learning the bots' network from self-play."""
