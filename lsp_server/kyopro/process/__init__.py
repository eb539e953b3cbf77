"""Starting, measuring and ending programs."""
