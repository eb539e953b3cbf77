#include "math/modint.hpp"

void run() {
  for (int n : {0, 1, 2, 4, 8, 128}) {
    std::vector<uint32_t> a = draw_vector<uint32_t>(n, 0, UINT_MAX), b = draw_vector<uint32_t>(n, 0, UINT_MAX), c(n);
    for (int i = 0; i < n; ++i)
      for (int j = 0; j < n; ++j)
        if ((i & j) == 0) c[i | j] += a[i] * b[j];
    CHECK(convolve_subsets(a, b) == c);
  }
  using Mint = ModInt<998244353>;
  auto a = draw_vector<Mint>(4096, 0, 1e9), b = draw_vector<Mint>(4096, 0, 1e9), c = convolve_subsets(a, b);  // 4 blocks
  for (int s = 0; s < 4096; ++s) {
    for (int t = s; t; t = (t - 1) & s) c[s] -= a[t] * b[s ^ t];
    CHECK(c[s] == a[0] * b[s]);
  }
  std::vector<int32_t> big(8, -1000000000);
  CHECK(convolve_subsets(big, big)[7] == 8000000000000000000);
}
