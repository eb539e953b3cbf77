"""Replacing the includes of a C or C++ solution by the text of their headers."""
