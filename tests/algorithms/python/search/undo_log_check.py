from random import randrange

from undo_log import UndoLog


def test_against_copies():
    changes, items, expected, committed = UndoLog(), [0] * 5, [0] * 5, [0] * 5
    for step in range(2000):
        kind, i, j = randrange(8), randrange(5), randrange(5)
        if kind == 0:
            changes.commit()
            committed = expected[:]
        elif kind == 1:
            changes.rollback()
            expected = committed[:]
        elif kind < 5:
            changes.swap(items, i, j)
            expected[i], expected[j] = expected[j], expected[i]
        else:
            changes.set(items, i, step)
            expected[i] = step
        assert items == expected
