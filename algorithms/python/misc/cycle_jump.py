# Step n of a process that repeats sooner or later, for huge n (Brent's cycle finding).
# Also: brent, floyd_cycle, tortoise_and_hare, eventually_periodic, kth_step, find_period
# Complexity: O(min(n, tail + period)) steps, O(1) states of memory
#
# cycle_jump(start, step, n): the state after n >= 0 uses of step(state). States need only ==.
#   step returns a new state and leaves its argument as it was.
# cycle_jump_sum(start, step, n, value): the sum of value(state) over the first n states, start included.
# cycle_shape(start, step): (tail, period), the least pair where state tail + period equals state tail.
#
# Example:
#   assert cycle_jump(1, lambda x: 2 * x % 100, 10**18) == 76
#   assert cycle_shape(1, lambda x: 2 * x % 100) == (2, 20)
from collections.abc import Callable
from typing import TypeVar

_cycle_jump_State = TypeVar("_cycle_jump_State")


def _cycle_jump_find_period(
    state: _cycle_jump_State, step: Callable[[_cycle_jump_State], _cycle_jump_State], limit: int
) -> tuple[_cycle_jump_State, int, int]:
    # Moves on until a state comes again. Returns it, the steps taken and the period, which is 0 at the limit.
    assert limit >= 0
    mark, marked_at = state, 0
    for taken in range(1, limit + 1):
        state = step(state)
        if state == mark:
            return state, taken, taken - marked_at
        if taken > 2 * marked_at:
            mark, marked_at = state, taken
    return state, limit, 0


def cycle_jump(
    start: _cycle_jump_State, step: Callable[[_cycle_jump_State], _cycle_jump_State], n: int
) -> _cycle_jump_State:
    state, taken, period = _cycle_jump_find_period(start, step, n)
    for _ in range((n - taken) % period if period else 0):
        state = step(state)
    return state


def cycle_jump_sum(
    start: _cycle_jump_State,
    step: Callable[[_cycle_jump_State], _cycle_jump_State],
    n: int,
    value: Callable[[_cycle_jump_State], int],
) -> int:
    def walk(state: _cycle_jump_State, count: int) -> int:
        total = 0
        for _ in range(count):
            total += value(state)
            state = step(state)
        return total

    on_cycle, taken, period = _cycle_jump_find_period(start, step, n)
    laps = (n - taken) // period if period else 0
    return walk(start, n - laps * period) + laps * walk(on_cycle, period)


def cycle_shape(start: _cycle_jump_State, step: Callable[[_cycle_jump_State], _cycle_jump_State]) -> tuple[int, int]:
    period = _cycle_jump_find_period(start, step, 1 << 62)[2]
    behind, ahead, tail = start, cycle_jump(start, step, period), 0
    while behind != ahead:
        behind, ahead, tail = step(behind), step(ahead), tail + 1
    return tail, period
