#include "linear_algebra/characteristic_polynomial.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  std::vector a(n, std::vector<Mint>(n));
  in >> a;
  out << characteristic_polynomial(a) << '\n';
}
