#include "data_structure/fenwick.hpp"
#include "misc/coordinate_compression.hpp"
#include "misc/fast_io.hpp"
#include "misc/mo_algorithm.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<int> values(n);
  std::vector<std::pair<int, int>> ranges(queries);
  in >> values >> ranges;
  std::vector<int> rank = compressed_ranks(values);
  Fenwick<int> window(n);
  long long inversions = 0, length = 0;
  auto change = [&](int i, int sign, bool at_left) {
    window.add(rank[i], sign), length += sign;
    inversions += sign * (at_left ? window.prefix(rank[i]) : length - window.prefix(rank[i] + 1));
  };
  std::vector<long long> answers(queries);
  mo_sweep(
      ranges, [&](int i) { change(i, 1, true); }, [&](int i) { change(i, 1, false); },
      [&](int i) { change(i, -1, true); }, [&](int i) { change(i, -1, false); },
      [&](int k) { answers[k] = inversions; });
  for (long long answer : answers) out << answer << '\n';
}
