#include "math/modint.hpp"
#include "math/primitive_root.hpp"
#include "misc/fast_io.hpp"
#include "polynomial/ntt.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int p = in.read();
  std::vector<Mint> a(p), b(p), c(p), by_log_a, by_log_b;
  in >> a >> b;
  std::vector<int> powers;
  for (long long g = smallest_primitive_root(p), x = 1; (int)powers.size() < p - 1; x = x * g % p) {
    powers.push_back((int)x);
    by_log_a.push_back(a[x]);
    by_log_b.push_back(b[x]);
    c[0] += a[0] * b[x] + a[x] * b[0];
  }
  c[0] += a[0] * b[0];
  auto by_log_c = convolve(by_log_a, by_log_b);
  for (size_t i = 0; i < by_log_c.size(); ++i) c[powers[i % (p - 1)]] += by_log_c[i];
  out << c << '\n';
}
