"""The readable engine: the rules, a game and its text, in plain Python."""
