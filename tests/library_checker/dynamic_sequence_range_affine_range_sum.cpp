#include "data_structure/implicit_treap.hpp"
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
  std::vector<Mint> values(n);
  in >> values;
  auto plus = [](Mint x, Mint y) { return x + y; };
  auto act = [](Affine f, Mint sum, int length) { return f.a * sum + f.b * Mint::raw(length); };
  auto compose = [](Affine f, Affine g) { return Affine{f.a * g.a, f.a * g.b + f.b}; };
  ImplicitTreap items(values, 0, plus, Affine{1, 0}, act, compose);
  while (queries--) {
    int kind = in.read(), l = in.read(), r = kind < 2 ? l + 1 : in.read();
    if (kind == 0) items.insert(l, in.read());
    if (kind == 1) items.erase(l, r);
    if (kind == 2) items.reverse(l, r);
    if (kind == 3) items.apply(l, r, {in.read(), in.read()});
    if (kind == 4) out << items.prod(l, r) << '\n';
  }
}
