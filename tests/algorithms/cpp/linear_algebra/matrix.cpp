#include "math/modint.hpp"

template <class T> void compare_with_definition(long long low, long long high) {
  using Rows = std::vector<std::vector<T>>;
  auto random_rows = [&](int n, int m) {
    Rows rows(n);
    for (auto& row : rows) row = draw_vector<T>(m, low, high);
    return rows;
  };
  for (int round = 0; round < 40; ++round) {
    int n = draw(0, 4), inner = draw(1, 20), m = draw(0, 4);
    Rows a = random_rows(n, inner), b = random_rows(inner, m), c(n, std::vector<T>(m));
    for (int i = 0; i < n; ++i)
      for (int j = 0; j < m; ++j)
        for (int k = 0; k < inner; ++k) c[i][j] += a[i][k] * b[k][j];
    CHECK(matrix_product(a, b) == c);
    std::vector<T> v = draw_vector<T>(m, low, high);
    CHECK(matrix_apply(c, v) == matrix_apply(a, matrix_apply(b, v)));
    Rows square = random_rows(n, n), power = identity_matrix<T>(n);
    for (int e = 0; e < 7; ++e, power = matrix_product(power, square)) CHECK(matrix_power(square, e) == power);
  }
}

template <class Mint> void compare_large_product(long long low) {
  int n = draw(1, 70), inner = draw(30, 70), m = draw(8, 20);
  std::vector<std::vector<Mint>> a(n), b(inner), c(n, std::vector<Mint>(m));
  for (auto& row : a) row = draw_vector<Mint>(inner, low, -1);
  for (auto& row : b) row = draw_vector<Mint>(m, low, -1);
  for (int i = 0; i < n; ++i)
    for (int j = 0; j < m; ++j)
      for (int k = 0; k < inner; ++k) c[i][j] += a[i][k] * b[k][j];
  CHECK(matrix_product(a, b) == c);
}

void compare_large_products() {
  for (long long low : {-1, -9, -1000000000}) {  // Items near the modulus leave the sums the least room.
    compare_large_product<ModInt<998244353>>(low);
    compare_large_product<ModInt<1 << 30>>(low);
    compare_large_product<ModInt<2147483647>>(low);
  }
}

void run() {
  compare_with_definition<long long>(-9, 9);
  compare_with_definition<ModInt<2147483647>>(-99, 9);
  CHECK(matrix_power<long long>({{1, 1}, {1, 0}}, 90)[0][1] == 2880067194370816120);
  using Narrow = std::vector<std::vector<int32_t>>;
  Narrow big(2, {1000000000, 1000000000}), step{{1, 1}, {1, 0}};
  CHECK(matrix_product(big, big)[0][0] == 2000000000000000000 && matrix_apply(big, big[0])[0] == 2000000000000000000);
  CHECK(matrix_apply(matrix_power(step, 89), step[1])[0] == 2880067194370816120);
  Narrow fifth = matrix_product(matrix_power(step, 2), matrix_power(step, 3));
  CHECK(fifth == matrix_power(step, 5) && fifth == matrix_power<int32_t>(step, 5));
  CHECK(matrix_power(std::vector<std::vector<bool>>{{true, true}, {true, false}}, 1000)[1][1]);
  compare_large_products();
#if defined(__x86_64__) || defined(__i386__)
  matrix_detail::use_avx2 = false;
  compare_large_products();
#endif
}
