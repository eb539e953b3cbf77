# Lowest common ancestors by doubling, in their textbook form, to read and change.
#
# PlainLca(graph, root): for a tree. lca(a, b) is the deepest common ancestor, and distance(a, b) counts edges.
class PlainLca:
    def __init__(self, graph: list[list[int]], root: int = 0) -> None:
        n = len(graph)
        parent, self.depth = [root] * n, [0] * n
        order = [root]
        for v in order:
            for to in graph[v]:
                if to != parent[v]:
                    parent[to] = v
                    self.depth[to] = self.depth[v] + 1
                    order.append(to)
        self.up = [parent]  # up[k][v] is 2^k steps above v, or the root.
        for k in range(n.bit_length() - 1):
            self.up.append([self.up[k][above] for above in self.up[k]])

    def lca(self, a: int, b: int) -> int:
        if self.depth[a] < self.depth[b]:
            a, b = b, a
        for k, row in enumerate(self.up):
            if (self.depth[a] - self.depth[b]) >> k & 1:
                a = row[a]
        if a == b:
            return a
        for row in reversed(self.up):
            if row[a] != row[b]:
                a, b = row[a], row[b]
        return self.up[0][a]

    def distance(self, a: int, b: int) -> int:
        return self.depth[a] + self.depth[b] - 2 * self.depth[self.lca(a, b)]
