#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "polynomial/multipoint.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read();
  std::vector<Mint> f(n), xs(m);
  in >> f >> xs;
  out << evaluate_at_points(f, xs) << '\n';
}
