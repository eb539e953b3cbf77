#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "polynomial/sparse_series.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), k = in.read();
  std::vector<Mint> f(n);
  while (k--) in >> f[in.read()];
  out << sparse_series_log(f, n) << '\n';
}
