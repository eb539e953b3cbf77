#include "math/counting_tables.hpp"

void run() {
  using Mint = ModInt<998244353>;
  for (int n : {0, 1, 2, 7, 40}) {
    auto bell = bell_numbers<Mint>(n), partitions = partition_numbers<Mint>(n), bernoulli = bernoulli_numbers<Mint>(n);
    auto splits = stirling_second_table<Mint>(n), sums = partition_table<Mint>(n), choose = pascal_table<Mint>(n + 1);
    for (int i = 0; i <= n; ++i) {
      CHECK(bell[i] == std::accumulate(splits[i].begin(), splits[i].end(), Mint()));
      CHECK(partitions[i] == std::accumulate(sums[i].begin(), sums[i].end(), Mint()));
      CHECK(std::inner_product(&bernoulli[0], &bernoulli[i] + 1, choose[i + 1].begin(), Mint()) == (i == 0));
    }
    auto items = draw_vector<long long>(30, 0, 12);
    std::vector<Mint> counts(n + 1);
    counts[0] = 1;
    for (long long item : items)
      for (int i = n; i >= item; --i) counts[i] += counts[i - item];
    CHECK(count_subset_sums<Mint>(items, n) == counts);
  }
}
