#include "math/factorize.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  for (int cases = in.read(); cases--;) {
    auto factors = prime_factors(in.read<long long>());
    out << factors.size() << ' ' << factors << '\n';
  }
}
