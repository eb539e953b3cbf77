from support.judge_text import rows


def validate(given, actual, expected):
    (n, _, root), *edges = rows(given)
    weights = {(a, b): weight for a, b, weight in edges}
    (total,), parent = rows(actual)
    assert len(parent) == n and parent[root] == root
    assert total == sum(weights[parent[v], v] for v in range(n) if v != root) == int(expected.split()[0])
    for _ in range(n.bit_length()):
        parent = [parent[above] for above in parent]
    assert set(parent) == {root}
