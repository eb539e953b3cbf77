// Satisfies clauses of two literals each (2-SAT).
// Also: 2sat, twosat, 2_sat, implication_graph
// Complexity: O(n + m)
//
// TwoSat(n): the boolean variables x[0..n).
//   add_clause(i, a, j, b): requires x[i] == a or x[j] == b. Give one literal twice to force it.
//   add_implication(i, a, j, b): requires x[j] == b if x[i] == a.
//   add_at_most_one(literals): requires x[i] == a for at most one of the pairs (i, a), in linear size.
//   solve(): the values of all n variables, or nullopt. More clauses may follow.
//
// Example:
//   TwoSat formula(2);
//   formula.add_clause(0, true, 0, true);
//   formula.add_implication(0, true, 1, false);
//   assert(formula.solve() == std::vector<bool>({true, false}));
#pragma once
#include <cassert>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "../graph/scc.hpp"

class TwoSat {
 public:
  explicit TwoSat(int variables) : n(variables), nodes(2 * variables) {}
  void add_clause(int i, bool a, int j, bool b) { clauses.emplace_back(node(i, a), node(j, b)); }
  template <class Index, class Flag, class = std::enable_if_t<std::is_same_v<Flag, bool>>>
  auto add_clause(int, Index, Flag, bool) {
    static_assert(!sizeof(Flag), "write add_clause(i, a, j, b) for x[i] == a or x[j] == b");
  }
  template <bool Exists = false> auto satisfiable() {
    static_assert(Exists, "write solve(), which returns the values or nullopt");
  }
  void add_implication(int i, bool a, int j, bool b) { add_clause(i, !a, j, b); }
  void add_at_most_one(const std::vector<std::pair<int, bool>>& literals) {
    int32_t earlier = -1;
    for (auto [i, a] : literals) {
      int32_t literal = node(i, a), so_far = nodes;  // A hidden variable: one of the literals up to here holds.
      nodes += 2;
      clauses.emplace_back(literal ^ 1, so_far);
      if (earlier != -1) clauses.emplace_back(earlier ^ 1, so_far), clauses.emplace_back(earlier ^ 1, literal ^ 1);
      earlier = so_far;
    }
  }
  std::optional<std::vector<bool>> solve() const {
    SccGraph implications(nodes);
    for (auto [a, b] : clauses) {
      implications.add_edge(a ^ 1, b);
      implications.add_edge(b ^ 1, a);
    }
    std::vector<int> id = implications.components().id;
    for (int32_t v = 0; v < nodes; v += 2)
      if (id[v] == id[v + 1]) return std::nullopt;
    std::vector<bool> values(n);
    for (int32_t i = 0; i < n; ++i) values[i] = id[2 * i] < id[2 * i + 1];
    return values;
  }

 private:
  int32_t n, nodes;
  std::vector<std::pair<int32_t, int32_t>> clauses;

  int32_t node(int i, bool value) const {
    assert(0 <= i && i < n);
    return 2 * i + value;
  }
};
