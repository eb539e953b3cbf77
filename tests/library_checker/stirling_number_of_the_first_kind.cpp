#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "polynomial/stirling.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  auto row = stirling_first_row<Mint>(n);
  for (int k = n - 1; k >= 0; k -= 2) row[k] = -row[k];
  out << row << '\n';
}
