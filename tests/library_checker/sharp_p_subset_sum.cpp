#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "polynomial/counting_series.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  std::vector<int> items(in.read());
  int limit = in.read();
  in >> items;
  auto counts = count_subset_sums<Mint>(items, limit);
  counts.erase(counts.begin());
  out << counts << '\n';
}
