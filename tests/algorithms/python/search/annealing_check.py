import math

from annealing import Annealing, WallTimer


def test_the_chance_of_a_loss_falls():
    timer, slow, quick = WallTimer(), Annealing(1e9, 5, 1), Annealing(0.001, 5, 1)
    while quick.running():
        assert quick.progress() < 1
    assert timer.seconds() >= 0.001 and slow.running() and slow.accept(0) and not slow.accept(-1e9)
    for search, chance in (slow, math.exp(-1)), (quick, math.exp(-5)):
        search.random.seed(1)
        assert abs(sum(search.accept(-5) for _ in range(5000)) / 5000 - chance) < 0.03
