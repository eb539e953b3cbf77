"""Reading a problem's constraints from its statement, by fixed rules."""
