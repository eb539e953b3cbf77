"""Starting a terminal debugger on a built program. The files in `scripts/` run inside the debuggers."""
