#include "data_structure/rollback_dsu.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<std::array<int, 4>> query(queries);
  in >> query;
  std::vector<std::vector<int>> based_on(queries + 1);
  for (int i = 0; i < queries; ++i) based_on[query[i][1] + 1].push_back(i);
  // Walks the tree of versions depth first. A query waits with the snapshot that it starts from.
  RollbackDsu sets(n);
  std::vector<std::pair<int, int>> waiting;
  std::vector<bool> connected(queries);
  for (int i : based_on[0]) waiting.emplace_back(i, sets.snapshot());
  while (!waiting.empty()) {
    auto [i, state] = waiting.back();
    waiting.pop_back();
    sets.rollback(state);
    if (query[i][0] == 0) sets.merge(query[i][2], query[i][3]);
    else connected[i] = sets.same(query[i][2], query[i][3]);
    for (int later : based_on[i + 1]) waiting.emplace_back(later, sets.snapshot());
  }
  for (int i = 0; i < queries; ++i)
    if (query[i][0] == 1) out << (connected[i] ? "1\n" : "0\n");
}
