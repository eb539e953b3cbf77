"""Editor-neutral assists: what fits a place in a text."""
