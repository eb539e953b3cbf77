"""An editor suite for competitive programmers."""

__version__ = "0.2.0"
