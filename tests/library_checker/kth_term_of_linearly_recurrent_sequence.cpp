#include "misc/fast_io.hpp"
#include "polynomial/linear_recurrence.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  std::vector<Mint> first(in.read()), coefficients = first;
  long long k;
  in >> k >> first >> coefficients;
  out << recurrence_term(first, coefficients, k) << '\n';
}
