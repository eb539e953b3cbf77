#include "math/modint.hpp"

template <class T> void compare_with_definition() {
  for (int n : {0, 1, 2, 4, 32}) {
    std::vector<T> a = draw_vector<T>(n, -99, 99), b = draw_vector<T>(n, -99, 99), both(n), either(n), differ(n);
    for (int i = 0; i < n; ++i)
      for (int j = 0; j < n; ++j)
        both[i & j] += a[i] * b[j], either[i | j] += a[i] * b[j], differ[i ^ j] += a[i] * b[j];
    CHECK(convolve_and(a, b) == both && convolve_or(a, b) == either && convolve_xor(a, b) == differ);
  }
}

void run() {
  compare_with_definition<int>(), compare_with_definition<ModInt<998244353>>();
  std::vector<int32_t> big(8, 1000000000);
  CHECK(convolve_xor(big, big) == std::vector<long long>(8, 8000000000000000000));
  CHECK(convolve_and(big, big)[7] == 1000000000000000000 && convolve_or(big, big)[1] == 3000000000000000000);
  std::vector<int32_t> small{1, -2}, cube = convolve_xor(convolve_xor(small, small), small);
  CHECK(cube == convolve_xor<int32_t>({5, -4}, {1, -2}));
}
