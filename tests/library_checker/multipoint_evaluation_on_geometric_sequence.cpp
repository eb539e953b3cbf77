#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "polynomial/chirp_z.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read(), a = in.read(), r = in.read();
  std::vector<Mint> f(n);
  in >> f;
  out << chirp_z(f, a, r, m) << '\n';
}
