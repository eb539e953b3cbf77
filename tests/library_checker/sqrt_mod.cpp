#include "math/sqrt_mod.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  for (int cases = in.read(); cases--;) {
    int a = in.read(), p = in.read();
    out << square_root_mod(a, p) << '\n';
  }
}
