"""Directives, macros, conditions and includes: what the preprocessor makes of a text."""
