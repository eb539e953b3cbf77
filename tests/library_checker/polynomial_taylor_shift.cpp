#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "polynomial/polynomial.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), c = in.read();
  std::vector<Mint> f(n);
  in >> f;
  out << taylor_shift(f, c) << '\n';
}
