"""Installing into editors and shells, and `kyopro doctor`."""
