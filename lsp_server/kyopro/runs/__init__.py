"""Test cases, and the verdict on each."""
