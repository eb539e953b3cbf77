# Simulated annealing against the clock, and a timer, for heuristic contests.
# Also: simulated_annealing, timer, stopwatch, time_limit, ahc, yakinamashi, hill_climbing
# Complexity: O(1)
# Rare: yes
#
# WallTimer(): starts now.
#   seconds(): the time since then.
# Annealing(seconds, hot, cold), Annealing(seconds, schedule): starts now, and cools geometrically from hot to
#   cold > 0, or has the temperature schedule(progress). At temperature t, a move that loses t is taken with the
#   chance 1 / e. A schedule that returns 0 gives hill climbing.
#   linear(hot, cold): the schedule that cools in a straight line (static).
#   running(): whether time is left. Call it once a move. It reads the clock about every 500 microseconds, and at
#     least every 128 moves, so moves that suddenly become slow can run over by that many.
#   accept(gain, *logs): whether to take a move that raises the score by gain. To minimize, pass old - new.
#     Each UndoLog (see undo_log) that is given is committed if so, and otherwise rolled back.
#   threshold(): replaces accept. Take a move whose gain is at least this, and stop scoring one that cannot reach it.
#   progress(), temperature(): the share of the time that is used, and the temperature, at the last reading.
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
from collections.abc import Callable
from random import Random
from time import perf_counter
from typing import Any, Union


class WallTimer:
    def __init__(self) -> None:
        self.start = perf_counter()

    def seconds(self) -> float:
        return perf_counter() - self.start


class Annealing:
    def __init__(self, seconds: float, hot: Union[float, Callable[[float], float]], cold: float = 0) -> None:
        assert seconds > 0 and (callable(hot) or hot >= cold > 0)
        self.schedule: Callable[[float], float] = hot if callable(hot) else lambda share: hot * (cold / hot) ** share
        self.timer, self.random = WallTimer(), Random()
        self.duration, self.heat, self.elapsed = seconds, self.schedule(0), 0.0
        # These count the moves from one reading of the clock to the next, and those still to come.
        self.stride, self.moves_left = 1, 0

    @staticmethod
    def linear(hot: float, cold: float) -> Callable[[float], float]:
        assert hot >= cold >= 0
        return lambda share: hot + (cold - hot) * share

    def progress(self) -> float:
        return self.elapsed / self.duration

    def temperature(self) -> float:
        return self.heat

    def threshold(self) -> float:
        return self.heat * math.log(1 - self.random.random())

    def running(self) -> bool:
        self.moves_left -= 1
        if self.moves_left > 0:
            return True
        now = self.timer.seconds()
        self.stride = max(1, min(int(self.stride * 500e-6 / (now - self.elapsed + 1e-9)), 2 * self.stride, 128))
        self.elapsed = now
        self.heat = self.schedule(min(self.progress(), 1))
        self.moves_left = self.stride if now < self.duration else 0
        return now < self.duration

    def accept(self, gain: float, *logs: Any) -> bool:
        # A loss over 20 times the temperature has a chance below 2e-9, so it is refused without a logarithm.
        taken = gain >= 0 or (gain > -20 * self.heat and gain >= self.threshold())
        for changes in logs:
            if taken:
                changes.commit()
            else:
                changes.rollback()
        return taken
