"""Hints, reviews, causes and vetting. docs/coach.md has the methods."""
