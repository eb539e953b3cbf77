#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "polynomial/power_series.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  auto e = in.read<long long>();
  std::vector<Mint> f(n);
  in >> f;
  out << series_power(f, e, n) << '\n';
}
