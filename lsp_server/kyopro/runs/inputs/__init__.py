"""Where the inputs of a run come from."""
