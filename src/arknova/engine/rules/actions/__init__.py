"""The five actions, and choosing among them."""
