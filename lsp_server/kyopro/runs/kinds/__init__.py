"""The kinds of run. Each chooses its inputs, evaluator and aggregate, and words its report."""
