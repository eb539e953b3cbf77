#include "linear_algebra/determinant_any_mod.hpp"
#include "math/dynamic_modint.hpp"
#include "misc/fast_io.hpp"

using Mint = DynamicModInt<>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  Mint::set_mod(in.read());
  std::vector a(n, std::vector<Mint>(n));
  in >> a;
  out << determinant_any_mod(a) << '\n';
}
