#include "data_structure/rectangle_add_sum.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  RectangleAddSum<Mint> grid;
  for (int i = 0; i < n + queries; ++i) {
    int x1 = in.read(), y1 = in.read(), x2 = in.read(), y2 = in.read();
    if (i < n) grid.add(x1, y1, x2, y2, in.read());
    else grid.query(x1, y1, x2, y2);
  }
  for (Mint sum : grid.answers()) out << sum << '\n';
}
