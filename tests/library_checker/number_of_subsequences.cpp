#include "data_structure/hash_map.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  IntegerMap<Mint> ending_in;
  Mint total = 0;
  for (int n = in.read(); n--;) {
    Mint& known = ending_in[in.read()];
    Mint extended = total + 1;
    total += extended - known;
    known = extended;
  }
  out << total << '\n';
}
