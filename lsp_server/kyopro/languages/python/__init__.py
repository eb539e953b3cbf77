"""What a Python source text means, even when it is unfinished."""
