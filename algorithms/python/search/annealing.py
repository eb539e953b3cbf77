# A timer, and the cooling schedule of simulated annealing, for heuristic contests.
# Also: simulated_annealing, timer, stopwatch, time_limit, ahc, yakinamashi, hill_climbing
# Complexity: O(1)
# Rare: yes
#
# WallTimer(): starts now.
#   seconds(): the time since then.
# Annealing(seconds, hot, cold): starts now, and cools geometrically from hot to cold > 0. At temperature t, a move
#   that loses t is taken with the chance 1 / e.
#   running(): whether time is left. Call it once a move: it sets the temperature.
#   accept(gain): whether to take a move that raises the score by gain. To minimize, pass old - new.
#   progress(): the share of the time that running() last found used.
#   random: a Random for choosing moves, with a new seed in each run.
#
# Example:
#   x, search = 0, Annealing(0.001, 10, 0.1)
#   while search.running():
#       y = x + search.random.choice([-1, 1])
#       if 0 <= y <= 9 and search.accept(y - x):
#           x = y
#   assert 0 <= x <= 9
import math
from random import Random
from time import perf_counter


class WallTimer:
    def __init__(self) -> None:
        self.start = perf_counter()

    def seconds(self) -> float:
        return perf_counter() - self.start


class Annealing:
    def __init__(self, seconds: float, hot: float, cold: float) -> None:
        assert seconds > 0 and hot >= cold > 0
        self.timer, self.random = WallTimer(), Random()
        self.duration, self.hot, self.cold, self.used = seconds, hot, cold, 0.0

    def progress(self) -> float:
        return self.used

    def running(self) -> bool:
        self.used = self.timer.seconds() / self.duration
        return self.used < 1

    def accept(self, gain: float) -> bool:
        if gain >= 0:
            return True
        temperature = self.hot * (self.cold / self.hot) ** min(self.used, 1)
        return self.random.random() < math.exp(gain / temperature)
