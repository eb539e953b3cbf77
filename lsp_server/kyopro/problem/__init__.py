"""A solution with its problem, cases and helpers."""
