from grid_moves import grid_find, grid_king_moves, grid_knight_moves, grid_neighbors, grid_side_moves


def test_against_distances():
    grid = ["....."] * 4
    cells = grid_find(grid, ".")
    assert len(cells) == 20 and grid_find(["ab", "Cd"], str.isupper) == [(1, 0)]
    for y, x in cells:
        for moves, norms in (grid_side_moves, [1]), (grid_king_moves, [1, 2]), (grid_knight_moves, [5]):
            expected = [(v, u) for v, u in cells if (v - y) ** 2 + (u - x) ** 2 in norms]
            assert sorted(grid_neighbors(grid, (y, x), moves)) == expected
