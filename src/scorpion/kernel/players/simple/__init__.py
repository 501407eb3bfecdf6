"""The simple players: `random`, `greedy` and the tips."""
