"""The solver for rule sets in which a card has one target."""
