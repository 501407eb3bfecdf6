"""Cards and moves as integers, and the rules on a flat record."""
