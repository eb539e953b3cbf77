#include "math/binomial_any_mod.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int t = in.read();
  BinomialAnyMod binomial(in.read());
  while (t--) {
    long long n, k;
    in >> n >> k;
    out << binomial.choose(n, k) << '\n';
  }
}
