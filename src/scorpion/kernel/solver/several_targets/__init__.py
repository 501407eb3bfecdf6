"""The solver for rule sets in which a card has several targets. docs/solver.md has the proofs."""
