"""Text in memory and on disk: edits, lines, encodings and atomic writes."""
