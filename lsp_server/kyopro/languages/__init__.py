"""What differs between programming languages, and what a text in each one means."""
