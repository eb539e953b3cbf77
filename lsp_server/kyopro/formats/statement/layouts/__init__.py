"""Reading the format of the input: which values it holds, and on which lines."""
