#include "data_structure/range_parallel_dsu.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<Mint> values(n);
  in >> values;
  RangeParallelDsu sets(n);
  Mint total = 0;
  while (queries--) {
    int length = in.read(), a = in.read(), b = in.read();
    sets.merge(a, b, length, [&](int leader, int former) {
      total += values[leader] * values[former];
      values[leader] += values[former];
    });
    out << total << '\n';
  }
}
