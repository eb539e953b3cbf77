#include "../../../../algorithms/cpp/math/modint.hpp"
#include "../../foreign_modint.hpp"

template <class Mint> void compare() {
  for (int n = 0; n <= 18; ++n) {
    auto model = draw_vector<Mint>(n, 0, n % 2 ? 1e9 : 0);
    auto tree = n % 2 ? RangeAffineTree(model) : RangeAffineTree<Mint>(n);
    for (int step = 0; step < 60; ++step) {
      int l = draw(0, n), r = draw(l, n), kind = draw(0, 4);
      CHECK(tree.sum(l, r) == std::accumulate(model.begin() + l, model.begin() + r, Mint()));
      Mint a = draw(0, 1e9), b = draw(0, 1e9);
      if (kind == 0) tree.apply(l, r, a, b);
      if (kind == 1) tree.apply(l, r, {a, b});
      if (kind == 2) tree.add(l, r, b), a = 1;
      if (kind == 3) tree.multiply(l, r, a), b = 0;
      if (kind == 4) tree.assign(l, r, b), a = 0;
      for (int i = l; i < r; ++i) model[i] = a * model[i] + b;
    }
  }
}

void run() { compare<ModInt<998244353>>(), compare<ForeignModInt<998244353>>(); }
