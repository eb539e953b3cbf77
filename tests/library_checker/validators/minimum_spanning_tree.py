from support.judge_text import rows


def validate(given, actual, expected):
    (n, m), *edges = rows(given)
    total, *chosen = map(int, actual.split())
    assert len(chosen) == n - 1 and all(0 <= e < m for e in chosen)
    assert total == sum(edges[e][2] for e in chosen) == int(expected.split()[0])
    neighbors = {v: [] for v in range(n)}
    for a, b, _ in map(edges.__getitem__, chosen):
        neighbors[a].append(b)
        neighbors[b].append(a)
    waiting = [0]
    while waiting:
        waiting += neighbors.pop(waiting.pop(), [])
    assert not neighbors
