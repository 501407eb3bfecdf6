"""Hints, reviews, causes and vetting. docs/coach-method.md has the methods."""
