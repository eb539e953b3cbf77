#include "math/min_of_mod.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  for (int cases = in.read(); cases--;) {
    int n = in.read(), m = in.read(), a = in.read(), b = in.read();
    out << min_of_mod(n, m, a, b) << '\n';
  }
}
