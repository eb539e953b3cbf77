"""Random small graphs and trees, and the brute force that their tests share."""

import random
from math import inf

DEEP = 3000  # Past the recursion limit.


def draw_edges(n, lightest=1, heaviest=1):
    """With loops and parallel edges."""
    count = random.randint(0, 2 * n)
    return [(random.randrange(n), random.randrange(n), random.randint(lightest, heaviest)) for _ in range(count)]


def draw_tree(n, lightest=1, heaviest=1):
    label, reach = random.sample(range(n), n), random.randint(1, n)
    parents = [random.randrange(max(0, v - reach), v) for v in range(1, n)]
    return [(label[v], label[above], random.randint(lightest, heaviest)) for v, above in enumerate(parents, 1)]


def both_ways(edges):
    return edges + [(b, a, weight) for a, b, weight in edges]


def weighted_lists(n, edges):
    return [[(b, weight) for a, b, weight in edges if a == v] for v in range(n)]


def plain_lists(n, edges):
    return [[b for a, b, _ in edges if a == v] for v in range(n)]


def distances(n, edges, sources):
    """What still improves after n rounds of relaxing lies behind a negative cycle."""
    distance = [0 if v in sources else inf for v in range(n)]
    for done in range(2 * n):
        for a, b, weight in edges:
            if distance[a] + weight < distance[b]:
                distance[b] = distance[a] + weight if done < n else -inf
    return distance


def length_of(path, edges):
    return sum(min(weight for a, b, weight in edges if (a, b) == step) for step in zip(path, path[1:]))


def check_search(search, lightest, heaviest, lists=weighted_lists):
    for _ in range(200):
        n = random.randint(1, 8)
        edges, sources = draw_edges(n, lightest, heaviest), random.choices(range(n), k=random.randint(0, 3))
        paths = search(lists(n, edges), sources[0] if len(sources) == 1 else iter(sources))
        assert paths.distance == distances(n, edges, sources)
        for v, length in enumerate(paths.distance):
            assert paths.reached(v) == (length < inf)
            if length == inf:
                assert paths.path_to(v) == []
            elif length > -inf:
                path = paths.path_to(v)
                assert path[0] in sources and path[-1] == v and length_of(path, edges) == length


def tree_path(graph, a, b):
    paths = [[a]]
    for path in paths:
        paths += [[*path, to] for to in graph[path[-1]] if to not in path]
    return next(path for path in paths if path[-1] == b)


def deep_path():
    return [[to for to in (v - 1, v + 1) if 0 <= to < DEEP] for v in range(DEEP)]


def undirected_lists(n, edges):
    """As a contestant builds them, so that the two ends of a loop are neighbours."""
    return weighted_lists(n, [arc for edge in edges for arc in both_ways([edge])])


def connects(n, edges, a, b):
    return distances(n, both_ways(edges), [a])[b] < inf


def refuses(function, *args):
    try:
        function(*args)
    except AssertionError:
        return True
    return False
