#include "math/dynamic_modint.hpp"

template <class Mint> void compare_with_definition() {
  for (int round = 0; round < 20; ++round) {
    long long high = Mint::modulus() - 1, low = round % 2 ? 0 : high;
    auto a = draw_vector<Mint>(round < 3 ? round : draw(0, 40), low, high);
    auto b = draw_vector<Mint>(draw(0, 40), low, high);
    std::vector<Mint> c(a.empty() || b.empty() ? 0 : a.size() + b.size() - 1);
    for (size_t i = 0; i < a.size(); ++i)
      for (size_t j = 0; j < b.size(); ++j) c[i + j] += a[i] * b[j];
    CHECK(convolve_any_mod(a, b) == c);
  }
}

void run() {
  compare_with_definition<ModInt<998244353>>();
  for (int m : {1, 10, 1000000007, 2147483647}) set_modulus(m), compare_with_definition<DynamicModInt<>>();
  for (long long m : {1, 10, 1000000007, 2147483647}) {
    auto a = draw_vector<long long>(20, -2e9, 2e9), b = draw_vector<long long>(30, -2e9, 2e9);
    std::vector<long long> c(49);
    for (int i = 0; i < 20; ++i)
      for (int j = 0; j < 30; ++j) c[i + j] = ((c[i + j] + a[i] * b[j]) % m + m) % m;
    CHECK(convolve_any_mod(a, b, m) == c);
  }
}
