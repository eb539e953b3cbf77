#include "linear_algebra/gauss.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  std::vector a(n, std::vector<Mint>(n));
  in >> a;
  auto inverse = matrix_inverse(a);
  if (!inverse) return out << "-1\n", 0;
  for (auto& row : *inverse) out << row << '\n';
}
