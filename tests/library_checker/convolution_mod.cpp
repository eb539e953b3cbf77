#include "misc/fast_io.hpp"
#include "polynomial/ntt.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read();
  std::vector<Mint> a(n), b(m);
  in >> a >> b;
  out << convolve(a, b) << '\n';
}
