#include "math/counting_tables.hpp"

void run() {
  using Mint = ModInt<998244353>;
  for (int n : {0, 1, 2, 7, 20}) {
    auto first = stirling_first_table<Mint>(n), second = stirling_second_table<Mint>(n);
    CHECK(stirling_first_row<Mint>(n) == first[n] && stirling_second_row<Mint>(n) == second[n]);
    for (int k = 0; k <= n; ++k) {
      auto cycles = stirling_first_column<Mint>(n, k), groups = stirling_second_column<Mint>(n, k);
      for (int i = 0; i <= n; ++i) CHECK(cycles[i] == first[i][k] && groups[i] == second[i][k]);
    }
    CHECK(stirling_second_column<Mint>(n, n + 1) == std::vector<Mint>(n + 1));
  }
}
