"""Java: its compiler, its stack traces and its template."""
