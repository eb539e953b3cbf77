"""Stress testing: searching for an input on which a solution fails, and shrinking it."""
