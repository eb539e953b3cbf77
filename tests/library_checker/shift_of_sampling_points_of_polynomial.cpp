#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "polynomial/sample_shift.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read(), c = in.read();
  std::vector<Mint> ys(n);
  in >> ys;
  out << shift_samples(ys, c, m) << '\n';
}
