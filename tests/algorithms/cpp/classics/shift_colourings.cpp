#include "../../foreign_modint.hpp"

// Rows are numbers in base k.
int classes(int n, int l, int k) {
  std::vector<int> power = {1};
  while ((int)power.size() <= n) power.push_back(power.back() * k);
  std::vector<char> seen(power[n]);
  int count = 0;
  for (int first = 0; first < power[n]; ++first) {
    if (std::exchange(seen[first], 1)) continue;
    ++count;
    for (std::vector<int> waiting = {first}; !waiting.empty();) {
      int row = waiting.back();
      waiting.pop_back();
      for (int i = 0; i + l <= n; ++i) {
        int part = row / power[i] % power[l], next = row + (part / k + part % k * power[l - 1] - part) * power[i];
        if (!std::exchange(seen[next], 1)) waiting.push_back(next);
      }
    }
  }
  return count;
}

void run() {
  for (int n = 1; n <= 8; ++n)
    for (int k = 0; k <= 6 && std::pow(k, n) < 8000; ++k)
      for (int l = 1; l <= n; ++l) CHECK(shift_colourings<ModInt<998244353>>(n, l, k) == classes(n, l, k));
  CHECK(shift_colourings<ModInt<998244353>>(4, 3, 4 + 998244353000000000) == 36);
  CHECK(shift_colourings<ForeignModInt<998244353>>(4, 3, 4) == 36);
}
