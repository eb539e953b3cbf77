"""Heuristic contests: their official tools, the runs that are kept, and what those runs show."""
