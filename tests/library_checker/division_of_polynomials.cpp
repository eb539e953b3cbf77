#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "polynomial/polynomial.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read();
  std::vector<Mint> f(n), g(m);
  in >> f >> g;
  auto [q, r] = polynomial_divide(f, g);
  out << q.size() << ' ' << r.size() << '\n' << q << '\n' << r << '\n';
}
