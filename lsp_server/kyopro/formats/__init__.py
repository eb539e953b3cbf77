"""The model of a problem's input: guessed from samples, read by `df`, and printed by written generators."""
