"""A parser for finished code, which gives up where the scanner would guess. Pruning relies on it."""
