"""Dropping the inlined code that the solution cannot reach."""
