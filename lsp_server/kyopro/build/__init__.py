"""Compilers, the build cache, and running a process under limits."""
