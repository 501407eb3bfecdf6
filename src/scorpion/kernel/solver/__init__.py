"""The exact solver. docs/solver.md has the method."""
