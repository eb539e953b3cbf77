#include "polynomial/power_series.hpp"

void run() {
  using Mint = ModInt<998244353>;
  for (int round = 0; round < 80; ++round) {
    auto f = draw_vector<Mint>(draw(1, 12), -1, 2), p = draw_vector<Mint>(draw(1, 12), 0, 1e9);
    int n = draw(0, 20);
    for (long long e : {0LL, 1LL, 3LL, LLONG_MAX}) CHECK(sparse_series_power(f, e, n) == series_power(f, e, n));
    f[0] = 0;
    CHECK(sparse_series_exp(f, n) == series_exp(f, n));
    f[0] = 1;
    CHECK(sparse_series_log(f, n) == series_log(f, n));
    f[0] = 7;
    auto product = convolve(sparse_series_divide(p, f, n), f);
    product.resize(n), p.resize(n);
    CHECK(product == p);
  }
}
