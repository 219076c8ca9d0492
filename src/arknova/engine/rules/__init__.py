"""The rules: actions, effects and the flow of a game."""
