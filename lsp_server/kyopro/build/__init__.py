"""Compilers, the build cache and precompiled headers."""
