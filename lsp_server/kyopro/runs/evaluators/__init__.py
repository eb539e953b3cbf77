"""The ways to judge a solution on one input. Each is a function from a worker and an input to an outcome."""
