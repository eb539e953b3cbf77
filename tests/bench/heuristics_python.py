"""The Python entries for heuristic contests against the plain way of writing each. Run it with CPython or PyPy."""

import math
import sys
from pathlib import Path
from random import Random
from time import perf_counter, process_time

sys.path.extend(map(str, (Path(__file__).resolve().parents[2] / "algorithms/python").iterdir()))

from annealing import Annealing
from beam_search import BeamSearch
from index_set import IndexSet
from undo_log import UndoLog


def annealing(plain):
    """Judges 300,000 random gains, most of them losses."""
    random, search, start = Random(1), Annealing(1e9, 10, 1), perf_counter()
    taken = 0
    for _ in range(300000):
        gain = 50 - random.random() * 1000
        if plain:
            temperature = 10 * 0.1 ** ((perf_counter() - start) / 1e9)
            taken += gain >= 0 or random.random() < math.exp(gain / temperature)
        else:
            taken += search.running() and search.accept(gain)
    return round(taken / 300000, 2)


def undo_log(plain):
    """Changes four of 2,500 cells, and keeps one move in ten. The plain way keeps a copy of the cells."""
    random, cells, changes = Random(1), [0] * 2500, UndoLog()
    for move in range(30000):
        places = [int(random.random() * 2500) for _ in range(4)]
        if plain:
            changed = cells[:]
            for i in places:
                changed[i] = move
            cells = cells if move % 10 else changed
        else:
            for i in places:
                changes.set(cells, i, move)
            changes.rollback() if move % 10 else changes.commit()
    return sum(cells)


def beam_search(plain):
    """Collects prizes for 100 steps on a torus, with a beam of 100. The plain way builds every child."""
    random = Random(1)
    prizes = [random.getrandbits(40) for _ in range(1024)]

    def expand(state):
        score, at, left = state
        for step in (1, 32, 992, 1023):
            to = (at + step) % 1024
            yield to, (score + left[to]) * 1024 + to, (score + left[to]) * 1024 + to

    def apply(state, to):
        left = state[2][:]
        left[to] = 0
        return state[0] + state[2][to], to, left

    beam, states = BeamSearch((0, 0, prizes)), [(0, 0, prizes)]
    for _ in range(100):
        if plain:
            children = {key: apply(state, to) for state in states for to, _, key in expand(state)}
            states = [children[key] for key in sorted(children, reverse=True)[:100]]
        else:
            beam.step(100, expand, apply)
    return states[0] if plain else beam.best()


def index_set(plain):
    """Toggles one of 2,500 indices and picks a member. The plain way makes a list of a set for each choice."""
    random, indices, members = Random(1), IndexSet(2500), set()
    for move in range(30000):
        i = move * move % 2477
        if plain:
            members ^= {i}
            members.add(2499)
            random.choice(list(members))
        else:
            indices.erase(i) or indices.insert(i)
            indices.insert(2499)
            indices.choice(random)
    return members or set(indices)


if __name__ == "__main__":
    for task in (annealing, undo_log, beam_search, index_set):
        times, answers = {True: [], False: []}, {}
        for plain in (True, False) * 3:
            start = process_time()
            answers[plain] = task(plain)
            times[plain].append(process_time() - start)
        assert answers[True] == answers[False], task.__name__
        slow, quick = min(times[True]), min(times[False])
        print(f"{task.__name__}: plain {slow:.3f} s, entry {quick:.3f} s: {slow / quick:.1f}x")
