#include "linear_algebra/gauss.hpp"

void run() {
  using Mint = ModInt<998244353>;
  for (int round = 0; round < 200; ++round) {
    int n = draw(0, 7);
    std::vector<std::vector<Mint>> a(n);
    for (auto& row : a) row = draw_vector<Mint>(n, 0, 1 + round % 3);
    auto f = characteristic_polynomial(a);
    Mint x = draw(0, 1e9), value = 0;
    for (size_t i = f.size(); i--;) value = value * x + f[i];
    for (int i = 0; i < n; ++i) a[i][i] -= x;
    CHECK((int)f.size() == n + 1 && value == matrix_determinant(a) * (n % 2 ? -1 : 1));
  }
}
