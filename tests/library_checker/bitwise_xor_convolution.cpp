#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "polynomial/bitwise_convolution.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  std::vector<Mint> a(1 << in.read()), b = a;
  in >> a >> b;
  out << convolve_xor(a, b) << '\n';
}
