# Langton's ant after any number of steps: from step 9977 on, its turns repeat with period 104.
# Also: langton, ant_highway
# Complexity: O(1), after about 10000 steps are simulated once
# Rare: yes
#
# langtons_ant(steps): the ant after steps >= 0 steps. It starts at (0, 0) on a white plane, facing +y.
#   In a step it turns right on white or left on black, flips the cell, and moves one cell on.
# LangtonsAnt: x, y, direction (0 is +y, 1 is +x, 2 is -y, 3 is -x), black_cells, and next_turn ("L" or "R").
#
# Example:
#   ant = langtons_ant(4)
#   assert (ant.x, ant.y, ant.black_cells, ant.next_turn) == (0, 0, 4, "L")
from functools import lru_cache
from typing import NamedTuple


class LangtonsAnt(NamedTuple):
    x: int
    y: int
    black_cells: int
    direction: int
    next_turn: str


@lru_cache(None)
def _langtons_ant_history(steps: int) -> list[LangtonsAnt]:
    ants = []
    black: set[tuple[int, int]] = set()
    x = y = direction = 0
    for _ in range(steps + 1):
        on_black = (x, y) in black
        ants.append(LangtonsAnt(x, y, len(black), direction, "L" if on_black else "R"))
        black ^= {(x, y)}
        direction = (direction + (3 if on_black else 1)) % 4
        x += (0, 1, 0, -1)[direction]
        y += (1, 0, -1, 0)[direction]
    return ants


def langtons_ant(steps: int) -> LangtonsAnt:
    assert steps >= 0
    start, period = 9977, 104
    history = _langtons_ant_history(start + period)
    laps = max(steps - start, 0) // period
    ant, first, last = history[steps - laps * period], history[start], history[start + period]
    black_cells = ant.black_cells + laps * (last.black_cells - first.black_cells)
    x, y = ant.x + laps * (last.x - first.x), ant.y + laps * (last.y - first.y)
    return LangtonsAnt(x, y, black_cells, ant.direction, ant.next_turn)
