#include "math/binomial.hpp"
#include "math/dynamic_modint.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int cases = in.read();
  set_modulus(in.read());
  Binomial<DynamicModInt<>> binomial;
  while (cases--) {
    int n = in.read(), k = in.read();
    out << binomial.choose(n, k) << '\n';
  }
}
