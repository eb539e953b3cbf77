# Kruskal's minimum spanning tree as a textbook loop, to read and change.
#
# plain_kruskal(n, edges): for edges (a, b, weight), the total weight of a minimum spanning forest and the number
#   of its edges. Fewer than n - 1 edges mean that the graph is not connected.
def plain_kruskal(n: int, edges: list[tuple[int, int, int]]) -> tuple[int, int]:
    parent = list(range(n))

    def leader(v: int) -> int:
        while parent[v] != v:
            parent[v] = parent[parent[v]]
            v = parent[v]
        return v

    total = taken = 0
    for a, b, weight in sorted(edges, key=lambda edge: edge[2]):
        if leader(a) == leader(b):
            continue
        parent[leader(a)] = leader(b)
        total += weight
        taken += 1
    return total, taken
