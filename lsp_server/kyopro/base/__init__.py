"""Text, settings, errors and folders, which every other layer uses."""
