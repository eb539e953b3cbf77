#include "data_structure/affine_map.hpp"
#include "data_structure/interval_map.hpp"
#include "data_structure/segment_tree.hpp"
#include "math/modint.hpp"
#include "misc/fast_io.hpp"

using Mint = ModInt<998244353>;
using Affine = AffineMap<Mint>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  // The first place of each run of equal maps holds the whole run's composite.
  IntervalMap<Affine> maps(Affine{0, 0});
  SegmentTree tree(n, Affine(), [](Affine f, Affine g) { return f.then(g); });
  auto refresh = [&](int i) {
    if (i < 0 || i >= n) return;
    auto run = maps.run_at(i);
    tree.set(run.l, run.value.pow(run.r - run.l));
  };
  for (int i = 0; i < n; ++i) maps.assign(i, i + 1, {in.read(), in.read()});
  for (auto run : maps.runs(0, n)) refresh(run.l);
  while (queries--) {
    int kind = in.read(), l = in.read(), r = in.read();
    if (kind == 0) {
      for (auto run : maps.runs(l, std::min(r + 1, n))) tree.set(run.l, Affine());
      maps.assign(l, r, {in.read(), in.read()});
      for (int i : {l - 1, l, r}) refresh(i);
    } else {
      auto first = maps.run_at(l), last = maps.run_at(r - 1);
      Affine f = first.value.pow(std::min<long long>(first.r, r) - l);
      if (first.r < r) f = f.then(tree.prod(first.r, last.l)).then(last.value.pow(r - last.l));
      out << f(in.read()) << '\n';
    }
  }
}
