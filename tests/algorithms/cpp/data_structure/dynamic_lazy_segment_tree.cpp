#include "digit_strings.hpp"

void run() {
  using namespace digit_strings;
  for (int n = 1; n <= 21; ++n) {
    Text text(n, '2'), tag = "0123";
    DynamicLazySegmentTree tree(n, Text("2"), "", join, tag, act, translate);
    for (int step = 0; step < 80; ++step) {
      int l = draw(0, n), r = draw(l, n), kind = draw(0, 3);
      std::swap(tag[draw(0, 3)], tag[draw(0, 3)]);
      if (kind == 0) CHECK(tree.prod(l, r) == text.substr(l, r - l) && tree.all_prod() == text);
      else if (kind == 1 && l < n) CHECK(tree.get(l)[0] == text[l]), tree.set(l, Text(1, text[l] = tag[0]));
      else tree.apply(l, r, tag), text.replace(l, r - l, translate(tag, text.substr(l, r - l)));
    }
  }
  auto least = [](auto a, auto b) { return std::min(a, b); };
  DynamicLazySegmentTree lowest(LLONG_MAX, 0, LLONG_MAX, least, 0, std::plus<>(), std::plus<>());
  lowest.apply(1, LLONG_MAX, 1LL << 40);
  CHECK(lowest.all_prod() == 0 && lowest.prod(1, LLONG_MAX) == 1LL << 40);
  auto add_each = [](long long tag, long long sum, long long length) { return sum + tag * length; };
  DynamicLazySegmentTree<long long> sums(1LL << 40, 0, 0, std::plus<>(), 0, add_each, std::plus<>());
  sums.apply(0, 1LL << 40, 2), sums.apply(7, 1);
  CHECK(sums.get(7) == 3 && sums.all_prod() == (2LL << 40) + 1);
}
