#include "misc/fast_io.hpp"
#include "polynomial/convolution_any_mod.hpp"

using Mint = ModInt<1000000007>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read();
  std::vector<Mint> a(n), b(m);
  in >> a >> b;
  out << convolve_any_mod(a, b) << '\n';
}
