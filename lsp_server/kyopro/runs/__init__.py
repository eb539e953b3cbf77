"""The run machine: inputs, an evaluator and an aggregate make a run, which tells of itself in reports."""
