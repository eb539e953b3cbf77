# The result of splitting a graph into components: their number, and each vertex's own.
# Also: component_ids
# Complexity: O(n) for the groups
# Rare: yes
#
# GraphComponents: a partition of the vertices.
#   count: the number of components.
#   id[v]: the component of v, in [0, count).
#   groups(): each component's vertices, ascending.
#
# Example:
#   assert GraphComponents(2, [0, 1, 0]).groups() == [[0, 2], [1]]


class GraphComponents:
    def __init__(self, count: int, ids: list[int]) -> None:
        self.count, self.id = count, ids

    def groups(self) -> list[list[int]]:
        # Most groups tend to be single vertices, and [v] is much quicker than appending to an empty list.
        first, others = [-1] * self.count, []
        for v, component in enumerate(self.id):
            if first[component] == -1:
                first[component] = v
            else:
                others.append(v)
        members = [[v] for v in first]
        for v in others:
            members[self.id[v]].append(v)
        return members
