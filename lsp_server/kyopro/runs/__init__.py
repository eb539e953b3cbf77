"""The run machine: inputs, an evaluator and an aggregate make a run, which publishes its progress as reports."""
