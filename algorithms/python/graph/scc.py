# Strongly connected components in topological order, and the acyclic graph between them (Tarjan).
# Also: strongly_connected_components, scc_graph, tarjan, kosaraju, condensation
# Complexity: O(n + m)
#
# strongly_connected_components(graph): has count, id[v] and groups(). Every edge has id[from] <= id[to].
# condensation(graph, components): the adjacency lists between those components, without loops or repeats.
# SccGraph(n): quicker where no adjacency lists exist yet.
#   add_edge(from_, to): adds a directed edge.
#   components(): its strongly connected components, as above.
#
# Example:
#   graph = [[1], [0], [0, 1]]
#   components = strongly_connected_components(graph)
#   assert components.groups() == [[2], [0, 1]] and condensation(graph, components) == [[1], []]
from adjacency import AdjacencyLists, lists_without_weights
from vertex_partition import GraphComponents


class SccGraph:
    def __init__(self, n: int) -> None:
        # The edges that leave a vertex are a linked list, from _first[v] through _next[e] to -1.
        self._first = [-1] * n
        self._next: list[int] = []
        self._head: list[int] = []

    def add_edge(self, from_: int, to: int) -> None:
        assert from_ >= 0 and 0 <= to < len(self._first)
        self._next.append(self._first[from_])
        self._first[from_] = len(self._head)
        self._head.append(to)

    def components(self) -> GraphComponents:
        n, first, following, head = len(self._first), self._first, self._next, self._head
        # low[v] is 0 before the visit, then the least height in `pending` that v reaches, then its component's label.
        low, label = [0] * n, 2 * n + 1
        pending, calls = [0] * (n + 1), []
        for root in range(n):
            if low[root]:
                continue
            v, e = root, first[root]
            top = height = low[v] = 1
            pending[top] = v
            while True:
                if e != -1:
                    to = head[e]
                    if low[to]:
                        if low[to] < low[v]:
                            low[v] = low[to]
                        e = following[e]
                    else:
                        calls.append(e)  # The edge is seen again on the way back.
                        calls.append(height)
                        v, e = to, first[to]
                        top = height = low[v] = top + 1
                        pending[top] = v
                    continue
                if low[v] == height:
                    label -= 1
                    while top >= height:
                        low[pending[top]] = label
                        top -= 1
                if not top:
                    break
                height, e = calls.pop(), calls.pop()
                v = pending[height]
        return GraphComponents(2 * n + 1 - label, [own - label for own in low])


def strongly_connected_components(graph: AdjacencyLists) -> GraphComponents:
    flat = SccGraph(len(graph))
    for v, neighbors in enumerate(lists_without_weights(graph)):
        for to in neighbors:
            flat.add_edge(v, to)
    return flat.components()


def condensation(graph: AdjacencyLists, components: GraphComponents) -> list[list[int]]:
    graph, ids, last_from = lists_without_weights(graph), components.id, [-1] * components.count
    dag: list[list[int]] = [[] for _ in range(components.count)]
    for i, group in enumerate(components.groups()):
        last_from[i] = i
        for v in group:
            for to in graph[v]:
                if last_from[ids[to]] != i:
                    last_from[ids[to]] = i
                    dag[i].append(ids[to])
        dag[i].sort()
    return dag
