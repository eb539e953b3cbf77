"""The ways to go through the inputs of a run."""
