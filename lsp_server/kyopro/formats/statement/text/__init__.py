"""Dividing marked text into sentences and formulas."""
