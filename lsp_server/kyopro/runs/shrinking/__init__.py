"""Making a failing input small."""
