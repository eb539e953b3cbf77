#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "polynomial/counting_series.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  out << partition_numbers<Mint>(in.read()) << '\n';
}
