"""The fair player. docs/fair.md has the method."""
