import math

from annealing import Annealing, WallTimer
from undo_log import UndoLog


def test_the_chance_of_a_loss_falls():
    timer, slow, quick = WallTimer(), Annealing(1e9, 5, 1), Annealing(0.001, 5, 1)
    while quick.running():
        assert quick.progress() < 1
    assert timer.seconds() >= 0.001 and slow.running() and slow.accept(0) and not slow.accept(-1e9)
    for search, chance in (slow, math.exp(-1)), (quick, math.exp(-5)):
        search.random.seed(1)
        assert abs(sum(search.accept(-5) for _ in range(5000)) / 5000 - chance) < 0.03
    assert not quick.running() and math.isclose(quick.temperature(), 1) and Annealing.linear(5, 1)(0.25) == 4


def test_the_clock_is_read_rarely():
    readings = []
    search = Annealing(1e9, lambda share: readings.append(share) or 1)
    assert all(search.running() for _ in range(12800)) and 100 <= len(readings) < 3200


def test_hill_climbing_takes_back_a_loss():
    search, changes, items = Annealing(1e9, lambda _: 0), UndoLog(), [0]
    changes.set(items, 0, 1)
    assert search.accept(0, changes) and items == [1]
    changes.set(items, 0, 2)
    assert not search.accept(-1e-9, changes) and items == [1]
