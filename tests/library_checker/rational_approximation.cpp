#include "math/stern_brocot.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  for (int cases = in.read(); cases--;) {
    long long n = in.read(), x = in.read(), y = in.read();
    auto [low, high] = fraction_search(n, [&](long long p, long long q) { return p * y <= x * q; });
    out << low << ' ' << (low.first * y == x * low.second ? low : high) << '\n';
  }
}
