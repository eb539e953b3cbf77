"""Compares each plain form with brute force. The test appends this to a file into which it has pasted the forms."""

# ruff: noqa: F821
import itertools
import math
import random


def check_graphs():
    n = random.randint(1, 7)
    source = random.randrange(n)
    edges = [(random.randrange(n), random.randrange(n), random.randint(0, 5)) for _ in range(random.randint(0, 7))]
    graph = [[b for a, b, _ in edges if a == v] for v in range(n)]
    weighted = [[(b, weight) for a, b, weight in edges if a == v] for v in range(n)]
    binary = [[(b, weight % 2) for b, weight in row] for row in weighted]

    def relaxed(start, cost):
        dist = [0 if v == start else math.inf for v in range(n)]
        for a, b, weight in edges * n:
            dist[b] = min(dist[b], dist[a] + cost(weight))
        return dist

    assert plain_dijkstra(weighted, source) == relaxed(source, lambda weight: weight)
    assert plain_zero_one_bfs(binary, source) == relaxed(source, lambda weight: weight % 2)
    assert plain_bfs(graph, source) == [-1 if d == math.inf else d for d in relaxed(source, lambda _: 1)]
    order = plain_topological_sort(graph)
    has_cycle = any(relaxed(b, lambda _: 1)[a] < math.inf for a, b, _ in edges)
    assert len(order) < n if has_cycle else all(order.index(a) < order.index(b) for a, b, _ in edges)

    def forest(choices):
        label, total, taken = list(range(n)), 0, 0
        for a, b, weight in itertools.compress(edges, choices):
            if label[a] != label[b]:
                label, total, taken = [label[b] if it == label[a] else it for it in label], total + weight, taken + 1
        return total, taken

    forests = map(forest, itertools.product((0, 1), repeat=len(edges)))
    assert plain_kruskal(n, edges) == min(forests, key=lambda it: (-it[1], it[0]))


def check_dsu_and_lca():
    n = random.randint(1, 40)
    order, label = random.sample(range(n), n), list(range(n))
    graph, path = [[] for _ in order], {order[0]: {order[0]}}
    for i in range(1, n):
        v, parent = order[i], random.choice(order[:i][-2:])
        graph[v].append(parent)
        graph[parent].append(v)
        path[v] = path[parent] | {v}
    groups, tree = PlainDsu(n), PlainLca(graph, order[0])
    for _ in range(30):
        a, b = random.randrange(n), random.randrange(n)
        assert groups.same(a, b) == (label[a] == label[b]) != groups.merge(a, b)
        label = [label[b] if it == label[a] else it for it in label]
        assert groups.size(a) == label.count(label[a])
        assert path[tree.lca(a, b)] == path[a] & path[b] and tree.distance(a, b) == len(path[a] ^ path[b])


def check_ranges():
    n = random.randint(1, 20)
    points, ranges = [0] * n, random.choices(range(100), k=n)
    fenwick, tree, lazy = PlainFenwick(n), PlainSegmentTree(n), PlainLazySegmentTree(ranges)
    for _ in range(30):
        i, x = random.randrange(n), random.randint(-99, 99)
        low, high = sorted(random.choices(range(n + 1), k=2))
        assert fenwick.sum(low, high) == tree.prod(low, high) == sum(points[low:high]) and tree.get(i) == points[i]
        assert lazy.prod(low, high) == sum(ranges[low:high])
        points[i] += x
        fenwick.add(i, x)
        tree.set(i, points[i])
        low, high = sorted(random.choices(range(n + 1), k=2))
        lazy.apply(low, high, x)
        ranges[low:high] = [it + x for it in ranges[low:high]]


def check_strings():
    def word(least, most):
        return "".join(random.choices("ab", k=random.randint(least, most)))

    text, pattern, words, trie = word(0, 14), word(1, 4), [word(0, 5) for _ in range(10)], PlainTrie()
    borders = [max(k for k in range(i + 1) if text[: i + 1].endswith(text[:k])) for i in range(len(text))]
    assert plain_kmp_table(text) == borders
    assert plain_kmp_search(text, pattern) == [i for i in range(len(text)) if text.startswith(pattern, i)]
    assert all(trie.insert(it) == trie.find(it) for it in words)
    node, passing = trie.find(pattern), sum(it.startswith(pattern) for it in words)
    assert (trie.passing[node], trie.ending[node]) == (passing, words.count(pattern)) if passing else node == -1


random.seed(1)
for _ in range(200):
    check_graphs()
    check_dsu_and_lca()
    check_ranges()
    check_strings()
print("checked")
