# A SAT solver with clause learning (CDCL), small enough to submit.
# Also: sat_solver, cdcl, satisfiability, three_sat, dpll, minisat
# Complexity: exponential at worst; structured formulas with 10^4 variables are often quick
# Rare: yes
#
# SatSolver(n=0): variables 0..n-1. A literal is a variable v, or ~v for "not v".
#   add_variable(): a new variable.
#   variable_count(): how many there are.
#   add_clause(literals): at least one of them must hold. Clauses and variables may be added between solves.
#   solve(assumptions=()): whether all clauses can hold. The assumed literals must too, in this call only.
#   value(literal): its value in the solution, after solve returned True.
#
# Example:
#   solver = SatSolver(2)
#   solver.add_clause([0, 1])
#   solver.add_clause([~0])
#   assert solver.solve() and solver.value(1)
#   assert not solver.solve([~1])
import heapq
from collections.abc import Iterable


class SatSolver:
    # Inside, the literals of v are 2v and 2v + 1. A clause is a list whose first two literals are watched.
    def __init__(self, n: int = 0) -> None:
        assert n >= 0
        self._watches: list[list[list[int]]] = []
        self._truth: list[int] = []  # of a literal: 1, -1, or 0 for unknown
        self._model: list[int] = []
        self._phase: list[int] = []
        self._level: list[int] = []
        self._reason: list[list[int]] = []
        self._cost: list[float] = []  # falls when the variable takes part in a conflict
        self._heap: list[tuple[float, int]] = []  # holds every unassigned variable, and outdated entries
        self._queued: list[bool] = []
        self._trail: list[int] = []
        self._level_starts: list[int] = []
        self._learnt: list[tuple[int, list[int]]] = []
        self._learnt_limit = 2000
        self._propagated = 0
        self._bump = 1.0
        self._contradicted = False
        for _ in range(n):
            self.add_variable()

    def variable_count(self) -> int:
        return len(self._level)

    def add_variable(self) -> int:
        v = len(self._level)
        self._watches += [[], []]
        self._truth += [0, 0]
        self._phase.append(1)
        self._level.append(0)
        self._reason.append([])
        self._cost.append(0.0)
        self._queued.append(True)
        heapq.heappush(self._heap, (0.0, v))
        return v

    def add_clause(self, literals: Iterable[int]) -> None:
        truth, codes = self._truth, sorted(map(self._encode, literals))
        clause = []
        for before, literal in zip([-1, *codes], codes):
            if truth[literal] > 0 or literal ^ 1 == before:
                return
            if not truth[literal] and literal != before:
                clause.append(literal)
        if not clause:
            self._contradicted = True
        elif len(clause) == 1:
            self._assign(clause[0], [])
        else:
            self._attach(clause)

    def solve(self, assumptions: Iterable[int] = ()) -> bool:
        assumed = list(map(self._encode, assumptions))
        self._model = []
        conflicts, restarts, patience = 0, 1, 1
        while not self._contradicted:
            conflict, depth = self._propagate(), len(self._level_starts)
            if conflict and depth == 0:
                self._contradicted = True
            elif conflict:
                self._learn(conflict)
                conflicts += 1
            elif conflicts >= 100 * patience:  # restart; patience follows the Luby sequence 1 1 2 1 1 2 4...
                restarts, patience = (restarts + 1, 1) if restarts & -restarts == patience else (restarts, 2 * patience)
                conflicts = 0
                self._backtrack(0)
            elif len(self._learnt) >= self._learnt_limit:
                self._backtrack(0)
                self._forget()
            elif depth >= len(assumed) and len(self._trail) == len(self._level):
                self._model = self._truth[:]
                self._backtrack(0)
                return True
            else:
                literal = assumed[depth] if depth < len(assumed) else self._decide()
                if self._truth[literal] < 0:
                    break
                self._level_starts.append(len(self._trail))
                if not self._truth[literal]:
                    self._assign(literal, [])
        self._backtrack(0)
        return False

    def value(self, literal: int) -> bool:
        assert self._encode(literal) < len(self._model), "no solution holds this variable"
        return self._model[self._encode(literal)] > 0

    def _encode(self, literal: int) -> int:
        assert -len(self._level) <= literal < len(self._level)
        return 2 * ~literal + 1 if literal < 0 else 2 * literal

    def _attach(self, clause: list[int]) -> None:
        self._watches[clause[0]].append(clause)
        self._watches[clause[1]].append(clause)

    def _assign(self, literal: int, reason: list[int]) -> None:
        self._truth[literal], self._truth[literal ^ 1] = 1, -1
        self._level[literal >> 1] = len(self._level_starts)
        self._reason[literal >> 1] = reason
        self._trail.append(literal)

    def _decide(self) -> int:
        while True:
            v = heapq.heappop(self._heap)[1]
            self._queued[v] = False
            if not self._truth[2 * v]:
                return 2 * v + self._phase[v]

    def _backtrack(self, target: int) -> None:
        if target < len(self._level_starts):
            start = self._propagated = self._level_starts[target]
            for literal in self._trail[start:]:
                v = literal >> 1
                self._truth[literal] = self._truth[literal ^ 1] = 0
                self._phase[v] = literal & 1
                if not self._queued[v]:
                    self._queued[v] = True
                    heapq.heappush(self._heap, (self._cost[v], v))
            del self._trail[start:], self._level_starts[target:]

    def _propagate(self) -> list[int]:
        # Returns a clause that has become false, or an empty list.
        truth, watches, trail = self._truth, self._watches, self._trail
        while self._propagated < len(trail):
            failed = trail[self._propagated] ^ 1
            self._propagated += 1
            waiting = iter(watches[failed])
            kept = watches[failed] = []
            for clause in waiting:
                other = clause[0]
                if other == failed:
                    other = clause[0] = clause[1]
                    clause[1] = failed
                if truth[other] > 0:
                    kept.append(clause)
                    continue
                for i in range(2, len(clause)):
                    if truth[clause[i]] >= 0:
                        clause[1], clause[i] = clause[i], failed
                        watches[clause[1]].append(clause)
                        break
                else:
                    kept.append(clause)
                    if truth[other] < 0:
                        kept += waiting
                        return clause
                    self._assign(other, clause)
        return []

    def _learn(self, clause: list[int]) -> None:
        # Resolves the conflict until one literal of this level is left, jumps back, and asserts that literal.
        level, reason, trail = self._level, self._reason, self._trail
        seen, earlier = set(), []
        unresolved, position = 0, len(trail)
        while True:
            for literal in clause:
                v = literal >> 1
                if v not in seen and level[v]:
                    seen.add(v)
                    self._cost[v] -= self._bump
                    self._queued[v] = False
                    if level[v] == len(self._level_starts):
                        unresolved += 1
                    else:
                        earlier.append(literal)
            position -= 1
            while trail[position] >> 1 not in seen:
                position -= 1
            unresolved -= 1
            if not unresolved:
                break
            clause = reason[trail[position] >> 1]
        learnt = [trail[position] ^ 1]
        for literal in earlier:  # a literal that the others imply can go
            cause = reason[literal >> 1]
            if not cause or any(level[other >> 1] and other >> 1 not in seen for other in cause):
                learnt.append(literal)
        learnt.sort(key=lambda literal: -level[literal >> 1])
        glue = len({level[literal >> 1] for literal in learnt})
        if glue > 1:
            self._attach(learnt)
        if glue > 2:
            self._learnt.append((glue, learnt))
        self._backtrack(level[learnt[1] >> 1] if glue > 1 else 0)
        self._assign(learnt[0], learnt)
        self._bump /= 0.95
        if self._bump > 1e100 or len(self._heap) > 8 * len(level):
            self._cost = [cost / self._bump for cost in self._cost]
            self._bump = 1.0
            self._heap = sorted(zip(self._cost, range(len(level))))
            self._queued = [True] * len(level)

    def _forget(self) -> None:
        # Forgets half of the learnt clauses, those of the most glue and then the oldest.
        ranked = sorted(self._learnt, key=lambda pair: -pair[0])
        for _, clause in ranked[: len(ranked) // 2]:
            clause.clear()
        self._learnt = [pair for pair in self._learnt if pair[1]]
        self._watches = [[clause for clause in watching if clause] for watching in self._watches]
        self._learnt_limit += 300
