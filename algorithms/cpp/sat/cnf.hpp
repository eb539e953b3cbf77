// Turns counts, implications and connectivity into clauses, and solves them or prints DIMACS.
// Also: dimacs, sat_encoding, exactly_one, cardinality_constraint, constraints
// Complexity: O(n) clauses for one of n, O(n min(k, n - k)) for k of n, O(depth (n + edges)) for connected
// Rare: yes
//
// Cnf(n = 0): a formula over the variables 0..n-1. A literal is a variable v, or ~v for "not v".
//   Constraints may add helper variables of their own, and may be added between solves.
//   add_variable(): a new variable.
//   add_clause(literals): at least one of them holds.
//   implies(a, b): if a holds, so does b.
//   at_most_one(literals), exactly_one(literals): of them hold.
//   at_most_k(literals, k), at_least_k(literals, k), exactly_k(literals, k): of them hold, for any k.
//   connected(cells, adjacency, depth = -1): the vertices v whose literal cells[v] holds are connected, or there are
//     none. The graph is undirected. With a depth, all lie within that many steps of one of them.
//   solve(assumptions = {}), value(literal): as in SatSolver.
//   dimacs(): the formula as other solvers read it, where variable v is v + 1.
//
// Example:
//   Cnf formula(3);
//   formula.exactly_k({0, 1, 2}, 2);
//   formula.implies(0, ~1);
//   assert(formula.solve() && formula.value(2));
#pragma once
#include <cassert>
#include <string>
#include <utility>
#include <vector>

#include "sat.hpp"

class Cnf {
  using Literals = std::vector<int>;
  std::vector<Literals> clauses;
  int variables;
  SatSolver solver;
  std::size_t sent = 0;

 public:
  explicit Cnf(int n = 0) : variables(n) { assert(n >= 0); }

  int add_variable() { return variables++; }
  void add_clause(Literals literals) {
    for ([[maybe_unused]] int literal : literals) assert(~variables < literal && literal < variables);
    clauses.push_back(std::move(literals));
  }
  void implies(int a, int b) { add_clause({~a, b}); }

  void at_most_one(const Literals& literals) {
    if (literals.size() > 9) return at_most_k(literals, 1);
    for (std::size_t i = 0; i < literals.size(); ++i)
      for (std::size_t j = 0; j < i; ++j) implies(literals[i], ~literals[j]);
  }
  void exactly_one(const Literals& literals) { add_clause(literals), at_most_one(literals); }

  void at_most_k(const Literals& literals, int k) {
    if (k < 0) return add_clause({});
    if (k >= (int)literals.size()) return;
    Literals counter(k);  // counter[j] is forced once j + 1 of the first skipped + j + 1 literals hold
    for (int skipped = 0; skipped + k < (int)literals.size(); ++skipped)
      for (int j = 0; j <= k; ++j) {
        Literals clause = {~literals[skipped + j]};
        if (j > 0) clause.push_back(~counter[j - 1]);
        if (j < k) {
          clause.push_back(add_variable());
          if (skipped > 0) implies(counter[j], clause.back());
          counter[j] = clause.back();
        }
        add_clause(std::move(clause));
      }
  }
  void at_least_k(Literals literals, int k) {
    for (int& literal : literals) literal = ~literal;
    if (k > 0) at_most_k(literals, (int)literals.size() - k);
  }
  void exactly_k(const Literals& literals, int k) { at_most_k(literals, k), at_least_k(literals, k); }

  void connected(const Literals& cells, const std::vector<std::vector<int>>& adjacency, int depth = -1) {
    int n = (int)cells.size();
    assert((int)adjacency.size() == n);
    if (depth < 0 || depth >= n) depth = n - 1;
    Literals reached(n);  // by a breadth-first search from the one root, layer by layer
    for (int layer = 0; layer <= depth; ++layer) {
      Literals before = reached;
      for (int v = 0; v < n; ++v) {
        implies(reached[v] = add_variable(), cells[v]);
        if (layer == 0) continue;
        Literals clause = {~reached[v], before[v]};
        for (int u : adjacency[v]) clause.push_back(before[u]);
        add_clause(std::move(clause));
      }
      if (layer == 0) at_most_one(reached);
    }
    for (int v = 0; v < n; ++v) implies(cells[v], reached[v]);
  }

  bool solve(const Literals& assumptions = {}) {
    while (solver.variable_count() < variables) solver.add_variable();
    while (sent < clauses.size()) solver.add_clause(clauses[sent++]);
    return solver.solve(assumptions);
  }
  bool value(int literal) const { return solver.value(literal); }

  std::string dimacs() const {
    std::string text = "p cnf " + std::to_string(variables) + " " + std::to_string(clauses.size()) + "\n";
    for (const Literals& clause : clauses) {
      for (int literal : clause) text += std::to_string(literal < 0 ? literal : literal + 1) + " ";
      text += "0\n";
    }
    return text;
  }
};
