#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "polynomial/stirling.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  out << stirling_second_row<Mint>(in.read()) << '\n';
}
