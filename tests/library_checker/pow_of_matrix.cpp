#include "linear_algebra/matrix.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  auto e = in.read<long long>();
  std::vector a(n, std::vector<Mint>(n));
  in >> a;
  for (auto& row : matrix_power(a, e)) out << row << '\n';
}
