# Recursion of any depth, with generators in place of the call stack.
# Also: bootstrap, trampoline, deep_recursion, recursion_limit, iterative_dfs
# Complexity: O(1) per call
#
# run_recursive(call): the result of call = f(arguments), where f writes each recursive call as `(yield f(...))` and
#   returns as usual. An exception ends the whole run: the callers inside it cannot catch it.
#
# Example:
#   def depth(n):
#       return 0 if n == 0 else 1 + (yield depth(n - 1))
#   assert run_recursive(depth(5000)) == 5000
from collections.abc import Generator
from typing import Any


def run_recursive(call: Generator[Any, Any, Any]) -> Any:
    stack, result = [call], None
    while stack:
        try:
            stack.append(stack[-1].send(result))
            result = None
        except StopIteration as returned:
            stack.pop()
            result = returned.value
    return result
