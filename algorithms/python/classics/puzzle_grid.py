# Reads the grid of a pencil puzzle from text, and refuses a malformed one.
# Also: parse_puzzle, pencil_puzzle
# Complexity: O(length of the text)
# Rare: yes
#
# puzzle_grid(text): the cells, row by row. The text is a line "height width" and then the rows, each with spaces
#   between its cells or with one character for each. A BOM, CRLF and blank lines are fine.
#   Anything else raises ValueError.
# puzzle_number(cell): its value if it is 1 to 9 digits, else -1.
# puzzle_has_shape(grid, height, width): whether it has just that many rows, each that long.
#
# Example:
#   assert puzzle_grid("2 2\n.#\n12 3\n") == [[".", "#"], ["12", "3"]]
from collections.abc import Sequence, Sized


def puzzle_number(cell: str) -> int:
    return int(cell) if cell.isascii() and cell.isdigit() and len(cell) <= 9 else -1


def puzzle_has_shape(grid: Sequence[Sized], height: int, width: int) -> bool:
    return len(grid) == height and all(len(row) == width for row in grid)


def puzzle_grid(text: str) -> list[list[str]]:
    rows = [line.split() for line in text.lstrip("\ufeff").split("\n") if line.strip()]
    size = list(map(puzzle_number, rows.pop(0))) if rows else []
    if len(size) != 2 or min(size) < 1:
        raise ValueError("the first line must be the height and the width")
    height, width = size
    if len(rows) != height:
        raise ValueError(f"the grid must have {height} rows")
    rows = [list(row[0]) if len(row) == 1 < width else row for row in rows]
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise ValueError(f"row {number} must have {width} cells")
    return rows
