#include "digit_strings.hpp"

void run() {
  using namespace digit_strings;
  for (int n = 0; n <= 18; ++n) {
    Text tag = "0123";
    std::vector<Text> model(n, n % 2 ? "3021" : tag);
    auto tree = n % 2 ? DualSegmentTree(model, tag, translate) : DualSegmentTree(n, tag, translate);
    for (int step = 0; step < 60; ++step) {
      int l = draw(0, n), r = draw(l, n);
      std::swap(tag[draw(0, 3)], tag[draw(0, 3)]);
      tree.apply(l, r, tag);
      for (int i = l; i < r; ++i) model[i] = translate(tag, model[i]);
      if (l < n && step % 5 == 0) tree.set(l, model[l] = tag);
      for (int i = 0; i < tree.size(); ++i) CHECK(tree.get(i) == model[i]);
    }
  }
  DualSegmentTree highest(3, 0, [](auto a, auto b) { return std::max(a, b); });
  highest.apply(0, 2, 1LL << 40);
  CHECK(highest.get(1) == 1LL << 40);
  std::vector<DualSegmentTree<long long>> trees(1);
  trees[0] = {3, 0, std::plus<>()};
  trees[0].apply(1, 5);
  CHECK(trees[0].get(0) == 0 && trees[0].get(1) == 5 && trees[0].get(2) == 0);
}
