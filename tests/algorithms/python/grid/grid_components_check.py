import random

from grid_bfs import grid_bfs
from grid_components import grid_components, grid_regions
from grid_moves import grid_find, grid_king_moves, grid_side_moves


def test_against_searches():
    for moves in [grid_side_moves, grid_king_moves] * 40:
        grid = ["".join(random.choices("#ab", k=4)) for _ in range(random.randint(1, 4))]
        for areas, by_value in (grid_components(grid, "#", moves), False), (grid_regions(grid, moves), True):
            walls = grid_find(areas.id, -1)
            assert walls == ([] if by_value else grid_find(grid, "#")) and sum(areas.sizes) + len(walls) == 4 * len(
                grid
            )
            for k in range(areas.count):
                cells = grid_find(areas.id, k)
                y, x = cells[0]
                steps = grid_bfs(grid, (y, x), grid[y][x].__ne__ if by_value else "#", moves)
                assert grid_find(steps, lambda count: count >= 0) == cells and areas.sizes[k] == len(cells)
