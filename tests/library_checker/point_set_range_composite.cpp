#include "data_structure/segment_tree.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;
struct Affine {
  Mint a, b;
};

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  auto number = [&] { return Mint::raw(in.read()); };
  std::vector<Affine> maps(n);
  for (Affine& f : maps) f = {number(), number()};
  SegmentTree tree(maps, {1, 0}, [](Affine f, Affine g) { return Affine{g.a * f.a, g.a * f.b + g.b}; });
  while (queries--) {
    int kind = in.read(), i = in.read();
    if (kind == 0) {
      tree.set(i, {number(), number()});
    } else {
      Affine f = tree.prod(i, in.read());
      out << (f.a * number() + f.b).val() << '\n';
    }
  }
}
