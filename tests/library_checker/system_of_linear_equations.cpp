#include "linear_algebra/gauss.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read();
  std::vector a(n, std::vector<Mint>(m));
  std::vector<Mint> b(n);
  in >> a >> b;
  auto found = solve_linear_system(a, b);
  if (!found) return out << "-1\n", 0;
  out << found->kernel.size() << '\n' << found->solution << '\n';
  for (auto& row : found->kernel) out << row << '\n';
}
