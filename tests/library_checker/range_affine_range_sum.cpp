#include "data_structure/lazy_segment_tree.hpp"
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
  std::vector<Mint> values(n);
  for (Mint& x : values) x = number();
  auto plus = [](Mint x, Mint y) { return x + y; };
  auto act = [](Affine f, Mint sum, int length) { return f.a * sum + f.b * Mint::raw(length); };
  auto compose = [](Affine f, Affine g) { return Affine{f.a * g.a, f.a * g.b + f.b}; };
  LazySegmentTree tree(values, 0, plus, Affine{1, 0}, act, compose);
  while (queries--) {
    int kind = in.read(), l = in.read(), r = in.read();
    if (kind == 0) tree.apply(l, r, {number(), number()});
    else out << tree.prod(l, r).val() << '\n';
  }
}
