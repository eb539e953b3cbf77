#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "polynomial/polynomial.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  std::vector<std::vector<Mint>> factors(in.read());
  for (auto& f : factors) {
    f.resize(in.read() + 1);
    in >> f;
  }
  out << polynomial_product(factors) << '\n';
}
