#include "misc/fast_io.hpp"
#include "polynomial/power_series.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  std::vector<Mint> f(n);
  in >> f;
  out << series_inverse(f, n) << '\n';
}
