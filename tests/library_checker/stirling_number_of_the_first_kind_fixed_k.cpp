#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "polynomial/stirling.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), k = in.read();
  auto column = stirling_first_column<Mint>(n, k);
  for (int i = k + 1; i <= n; i += 2) column[i] = -column[i];
  column.erase(column.begin(), column.begin() + k);
  out << column << '\n';
}
