"""The shorthand language."""
