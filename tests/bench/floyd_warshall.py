"""Usage: pypy3 floyd_warshall.py. CPU time of the Python entry against the plain triple loop on integers."""

import random
import sys
import time
from importlib import import_module
from pathlib import Path

N, FAR = 400, 10**18


def plain_loop(graph):
    distance = [[FAR] * N for _ in range(N)]
    for v, row in enumerate(distance):
        row[v] = 0
        for to, weight in graph[v]:
            row[to] = min(row[to], weight)
    for via, onward in enumerate(distance):
        for row in distance:
            head = row[via]
            for to in range(N):
                if head + onward[to] < row[to]:
                    row[to] = head + onward[to]
    return distance


def best_of_three(solve, graph):
    times = []
    for _ in range(3):
        start = time.process_time()
        distance = solve(graph)
        times.append(time.process_time() - start)
    return min(times), [[min(length, FAR) for length in row] for row in distance]


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "algorithms/python/graph"))
    entry = import_module("floyd_warshall").floyd_warshall
    random.seed(1)
    for degree in 3, N // 2:
        edges = [[(random.randrange(N), random.randint(1, 10**9)) for _ in range(degree)] for _ in range(N)]
        (ours, found), (baseline, expected) = best_of_three(entry, edges), best_of_three(plain_loop, edges)
        assert found == expected
        print(f"{N * degree} edges: ours {ours:.3f} s, plain loop {baseline:.3f} s, ratio {ours / baseline:.2f}")
