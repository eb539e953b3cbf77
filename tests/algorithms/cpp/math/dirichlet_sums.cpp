#include "../../foreign_modint.hpp"
#include "math/modint.hpp"

template <class T> void compare(int n, int first) {
  auto f = draw_vector<T>(n + 1, -9, 9), g = draw_vector<T>(n + 1, -9, 9);
  f[1] = first;
  std::vector<T> h(n + 1);
  for (int x = 1; x <= n; ++x)
    for (int y = 1; x * y <= n; ++y) h[x * y] += f[x] * g[y];
  auto summed = [&](std::vector<T> terms) {
    std::partial_sum(terms.begin() + 1, terms.end(), terms.begin() + 1);
    return QuotientSums<T>(n, [&](long long v) { return terms[v]; });
  };
  CHECK(dirichlet_product(summed(f), summed(g)).values == summed(h).values);
  CHECK(dirichlet_quotient(summed(h), summed(f)).values == summed(g).values);
}

void run() {
  for (int n = 1; n < 3000; n += 1 + n / 70 * 20) compare<long long>(n, -1), compare<ModInt<998244353>>(n, 5);
  compare<ForeignModInt<998244353>>(100, 5);
}
