#include "data_structure/group_dsu.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;
using Square = std::array<Mint, 4>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  auto times = [](Square p, Square q) {
    return Square{p[0] * q[0] + p[1] * q[2], p[0] * q[1] + p[1] * q[3], p[2] * q[0] + p[3] * q[2],
                  p[2] * q[1] + p[3] * q[3]};
  };
  auto inverse = [](Square p) { return Square{p[3], -p[1], -p[2], p[0]}; };
  GroupDsu sets(n, Square{1, 0, 0, 1}, times, inverse);
  while (queries--) {
    int kind = in.read(), a = in.read(), b = in.read();
    if (kind == 0) out << sets.merge(a, b, in.read<Square>()) << '\n';
    else if (sets.same(a, b)) out << sets.difference(a, b) << '\n';
    else out << "-1\n";
  }
}
