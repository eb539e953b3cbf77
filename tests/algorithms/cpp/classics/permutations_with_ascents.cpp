#include "../../foreign_modint.hpp"

void run() {
  using Mint = ModInt<998244353>;
  for (int n = 0; n <= 7; ++n) {
    std::map<std::vector<int>, int> counts;
    std::vector<int> p(n);
    std::iota(p.begin(), p.end(), 0);
    do {
      std::vector<int> ascents;
      for (int i = n - 2; i >= 0; --i)
        if (p[i] < p[i + 1]) ascents.push_back(i);
      ++counts[ascents];
    } while (std::next_permutation(p.begin(), p.end()));
    for (auto& [ascents, count] : counts) CHECK(permutations_with_ascents<Mint>(n, ascents) == count);
  }
  CHECK(permutations_with_ascents<Mint>(100000, {1}) == 100000LL * 99999 / 2 - 1);
  CHECK(permutations_with_ascents<ForeignModInt<998244353>>(4, {0, 2}) == 5);
}
