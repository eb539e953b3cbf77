#include "math/divisor_transform.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  std::vector<Mint> a(in.read()), b = a;
  in >> a >> b;
  a.insert(a.begin(), 0);
  b.insert(b.begin(), 0);
  auto c = convolve_lcm(a, b);
  c.erase(c.begin());
  out << c << '\n';
}
