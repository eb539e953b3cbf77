"""The C++ scanner: what a source text means, even when it is unfinished."""
