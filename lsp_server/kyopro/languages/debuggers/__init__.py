"""Starting a debugger or a debug adapter on a built program. The files in `scripts/` run inside the debuggers."""
