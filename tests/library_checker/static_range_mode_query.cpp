#include "misc/coordinate_compression.hpp"
#include "misc/fast_io.hpp"
#include "misc/rollback_mo.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<int> values(n), count(n);
  std::vector<std::pair<int, int>> ranges(queries), answers(queries), modes = {{0, 0}};
  in >> values >> ranges;
  std::vector<int> rank = compressed_ranks(values);
  auto add = [&](int i) { modes.push_back(std::max(modes.back(), {++count[rank[i]], values[i]})); };
  auto undo = [&](int i) {
    --count[rank[i]];
    modes.pop_back();
  };
  rollback_mo(ranges, add, undo, [&](int k) { answers[k] = modes.back(); });
  for (auto [times, value] : answers) out << value << ' ' << times << '\n';
}
