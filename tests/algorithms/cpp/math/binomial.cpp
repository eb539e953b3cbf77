#include "math/dynamic_modint.hpp"

template <class Mint> void compare_with_pascal(int limit) {
  Binomial<Mint> table;
  std::vector<Mint> row{Mint(1)};
  Mint product = 1;
  for (int n = 0; n <= limit; product *= ++n) {
    for (int k = 0; k <= n; ++k) CHECK(table.choose(n, k) == row[k]);
    for (int k = 0; k <= n; ++k) CHECK(table.arrange(n, k) == row[k] * table.factorial(k));
    CHECK(table.choose(n, -1) == 0 && table.choose(n, n + 1) == 0 && table.choose(-1, n) == 0);
    CHECK(table.factorial(n) == product && table.inverse_factorial(n) * product == 1);
    CHECK(n == 0 || table.inverse(n) * n == 1);
    row.push_back(0);
    for (int k = n + 1; k > 0; --k) row[k] += row[k - 1];
  }
}

void run() {
  compare_with_pascal<ModInt<998244353>>(70);
  compare_with_pascal<ModInt<13>>(12);
  Binomial<ModInt<998244353>> table(3);
  CHECK(table.catalan(0) == 1 && table.catalan(5) == 42);
  CHECK(table.multichoose(0, 0) == 1 && table.multichoose(0, 2) == 0 && table.multichoose(3, 2) == 6);
  CHECK(table.choose(5000, 2) == 5000 * 4999 / 2);
  using Mint = ModInt<998244353>;
  const long long huge = 1000000000000000000;
  CHECK(table.choose(huge, huge - 2) == Mint(huge) * (huge - 1) / 2 && table.arrange(huge, 1) == huge);
  CHECK(table.choose(900000000, 2) == 900000000LL * 899999999 / 2 && table.choose(5, 1LL << 32) == 0);
  CHECK(table.multichoose(2000000000, 2) == 2000000001LL * 1000000000);
  Binomial<DynamicModInt<40>> early(100);  // as a global is, before the modulus has been read
  DynamicModInt<40>::set_mod(101);
  CHECK(early.factorial(100) == -1 && early.choose(20, 10) == 184756);
}
