"""Writing a Python generator of random inputs that keep the constraints."""
