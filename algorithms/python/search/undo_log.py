# Records assignments so that a move of a local search can be taken back.
# Also: undo, undo_move, rollback_assignments, change_log
# Complexity: O(1) for each assignment
# Rare: yes
#
# UndoLog(): for the items of any lists.
#   set(items, i, value), swap(items, i, j): assigns or swaps, and remembers what was there.
#   commit(): keeps the changes.
#   rollback(): takes back every change since the last commit.
#
# Example:
#   colour, changes = [0, 1, 2], UndoLog()
#   changes.set(colour, 0, 7)
#   changes.swap(colour, 0, 2)
#   changes.rollback()  # In annealing, search.accept(gain, changes) commits or rolls back.
#   assert colour == [0, 1, 2]
from typing import Any


class UndoLog:
    def __init__(self) -> None:
        self.earlier: list[tuple[list[Any], int, Any]] = []

    def set(self, items: list[Any], i: int, value: Any) -> None:
        self.earlier.append((items, i, items[i]))
        items[i] = value

    def swap(self, items: list[Any], i: int, j: int) -> None:
        old = items[i]
        self.set(items, i, items[j])
        self.set(items, j, old)

    def commit(self) -> None:
        self.earlier.clear()

    def rollback(self) -> None:
        while self.earlier:
            items, i, old = self.earlier.pop()
            items[i] = old
