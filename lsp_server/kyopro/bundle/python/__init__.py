"""Embedding the modules that a Python solution imports."""
