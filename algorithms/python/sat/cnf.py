# Turns counts, implications and connectivity into clauses, and solves them or prints DIMACS.
# Also: dimacs, sat_encoding, exactly_one, cardinality_constraint, constraints
# Complexity: O(n) clauses for one of n, O(n min(k, n - k)) for k of n, O(depth (n + edges)) for connected
# Rare: yes
#
# Cnf(n=0): a formula over the variables 0..n-1. A literal is a variable v, or ~v for "not v".
#   Constraints may add helper variables of their own, and may be added between solves.
#   add_variable(): a new variable.
#   add_clause(literals): at least one of them holds.
#   implies(a, b): if a holds, so does b.
#   at_most_one(literals), exactly_one(literals): of them hold.
#   at_most_k(literals, k), at_least_k(literals, k), exactly_k(literals, k): of them hold, for any k.
#   connected(cells, adjacency, depth=-1): the vertices v whose literal cells[v] holds are connected, or there are
#     none. The graph is undirected. With a depth, all lie within that many steps of one of them.
#   solve(assumptions=()), value(literal): as in SatSolver.
#   dimacs(): the formula as other solvers read it, where variable v is v + 1.
#
# Example:
#   formula = Cnf(3)
#   formula.exactly_k([0, 1, 2], 2)
#   formula.implies(0, ~1)
#   assert formula.solve() and formula.value(2)
from collections.abc import Iterable, Sequence

from sat import SatSolver


class Cnf:
    def __init__(self, n: int = 0) -> None:
        assert n >= 0
        self._variables = n
        self._clauses: list[list[int]] = []
        self._solver = SatSolver()
        self._sent = 0

    def add_variable(self) -> int:
        self._variables += 1
        return self._variables - 1

    def add_clause(self, literals: Iterable[int]) -> None:
        clause = list(literals)
        assert not clause or (-self._variables <= min(clause) and max(clause) < self._variables)
        self._clauses.append(clause)

    def implies(self, a: int, b: int) -> None:
        self.add_clause([~a, b])

    def at_most_one(self, literals: Sequence[int]) -> None:
        if len(literals) > 9:
            self.at_most_k(literals, 1)
        else:
            for i, literal in enumerate(literals):
                for other in literals[:i]:
                    self.implies(literal, ~other)

    def exactly_one(self, literals: Sequence[int]) -> None:
        self.add_clause(literals)
        self.at_most_one(literals)

    def at_most_k(self, literals: Sequence[int], k: int) -> None:
        if k < 0:
            self.add_clause([])
            return
        counter: list[int] = []  # counter[j] is forced once j + 1 of the first skipped + j + 1 literals hold
        for skipped in range(len(literals) - k):
            before, counter = counter, [self.add_variable() for _ in range(k)]
            for old, new in zip(before, counter):
                self.implies(old, new)
            for j in range(k + 1):
                self.add_clause([~literals[skipped + j], *([~counter[j - 1]] if j else []), *counter[j : j + 1]])

    def at_least_k(self, literals: Sequence[int], k: int) -> None:
        self.at_most_k([~literal for literal in literals], len(literals) - k)

    def exactly_k(self, literals: Sequence[int], k: int) -> None:
        self.at_most_k(literals, k)
        self.at_least_k(literals, k)

    def connected(self, cells: Sequence[int], adjacency: Sequence[Sequence[int]], depth: int = -1) -> None:
        n = len(cells)
        assert len(adjacency) == n
        reached: list[int] = []  # by a breadth-first search from the one root, layer by layer
        for layer in range(depth + 1 if 0 <= depth < n else n):
            before, reached = reached, [self.add_variable() for _ in cells]
            for v in range(n):
                self.implies(reached[v], cells[v])
                if layer:
                    self.add_clause([~reached[v], before[v], *(before[u] for u in adjacency[v])])
            if not layer:
                self.at_most_one(reached)
        for cell, last in zip(cells, reached):
            self.implies(cell, last)

    def solve(self, assumptions: Iterable[int] = ()) -> bool:
        while self._solver.variable_count() < self._variables:
            self._solver.add_variable()
        for clause in self._clauses[self._sent :]:
            self._solver.add_clause(clause)
        self._sent = len(self._clauses)
        return self._solver.solve(assumptions)

    def value(self, literal: int) -> bool:
        return self._solver.value(literal)

    def dimacs(self) -> str:
        lines = ("".join(f"{v if v < 0 else v + 1} " for v in clause) + "0\n" for clause in self._clauses)
        return f"p cnf {self._variables} {len(self._clauses)}\n" + "".join(lines)
