#include "linear_algebra/matrix_tree.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read(), root = in.read();
  std::vector<std::pair<int, int>> edges(m);
  in >> edges;
  out << count_arborescences<Mint>(n, edges, root) << '\n';
}
