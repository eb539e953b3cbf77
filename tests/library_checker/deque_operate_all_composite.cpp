#include "data_structure/affine_map.hpp"
#include "data_structure/monoid_deque.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;
using Affine = AffineMap<Mint>;

int main() {
  FastInput in;
  FastOutput out;
  MonoidDeque maps(Affine(), [](Affine f, Affine g) { return f.then(g); });
  for (int queries = in.read(); queries--;) {
    int kind = in.read();
    if (kind == 0) maps.push_front({in.read(), in.read()});
    if (kind == 1) maps.push_back({in.read(), in.read()});
    if (kind == 2) maps.pop_front();
    if (kind == 3) maps.pop_back();
    if (kind == 4) out << maps.prod()(in.read()) << '\n';
  }
}
