"""Reading the rules that sentences state about the values."""
