#include "linear_algebra/matrix.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read(), k = in.read();
  std::vector a(n, std::vector<Mint>(m)), b(m, std::vector<Mint>(k));
  in >> a >> b;
  for (auto& row : matrix_product(a, b)) out << row << '\n';
}
