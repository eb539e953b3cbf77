"""A problem's constraints: read from its statement or guessed from its samples, and the code that follows from them."""
