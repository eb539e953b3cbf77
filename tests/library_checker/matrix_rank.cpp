#include "linear_algebra/gauss.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read();
  std::vector a(n, std::vector<Mint>(m));
  in >> a;
  out << matrix_rank(a) << '\n';
}
