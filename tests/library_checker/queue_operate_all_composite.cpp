#include "data_structure/monoid_queue.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;
struct Affine {
  Mint a, b;
};

int main() {
  FastInput in;
  FastOutput out;
  MonoidQueue maps(Affine{1, 0}, [](Affine f, Affine g) { return Affine{g.a * f.a, g.a * f.b + g.b}; });
  for (int queries = in.read(); queries--;) {
    int kind = in.read();
    if (kind == 0) maps.push({in.read(), in.read()});
    if (kind == 1) maps.pop();
    if (kind == 2) out << maps.prod().a * in.read() + maps.prod().b << '\n';
  }
}
