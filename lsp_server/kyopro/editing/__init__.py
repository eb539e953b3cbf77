"""Shorthands, completion, diagnostics and indentation, for any editor."""
