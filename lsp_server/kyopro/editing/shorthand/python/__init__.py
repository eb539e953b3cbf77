"""The shorthands of Python."""
