#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "polynomial/recurrence_range.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  std::vector<Mint> first(in.read()), coefficients = first;
  auto k = in.read<long long>();
  int m = in.read();
  in >> first >> coefficients;
  out << recurrence_range(first, coefficients, k, m) << '\n';
}
