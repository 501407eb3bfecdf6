"""The fair player. docs/coach.md has the method."""
