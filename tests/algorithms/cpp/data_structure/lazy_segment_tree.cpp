#include "digit_strings.hpp"

void run() {
  using namespace digit_strings;
  for (int n = 0; n <= 33; n += n < 18 ? 1 : 5) {
    Text text, tag = "0123";
    std::vector<Text> digits;
    for (int i = 0; i < n; ++i) text += char(draw('0', '3')), digits.push_back(text.substr(i));
    LazySegmentTree tree(digits, "", join, tag, act, translate);
    for (int step = 0; step < 150; ++step) {
      int l = draw(0, n), r = draw(l, n), limit = draw(0, n), kind = draw(0, 5);
      if (kind == 0) {
        CHECK(tree.prod(l, r) == text.substr(l, r - l) && tree.all_prod() == text);
      } else if (kind == 1) {
        auto ok = [&](const Text& s) { return CHECK(s == text.substr(l, s.size())), (int)s.size() <= limit; };
        CHECK(tree.max_right(l, ok) == std::min(n, l + limit));
      } else if (kind == 2) {
        auto ok = [&](const Text& s) {
          return CHECK(s == text.substr(r - s.size(), s.size())), (int)s.size() <= limit;
        };
        CHECK(tree.min_left(r, ok) == std::max<int>(0, r - limit));
      } else if (kind == 3 && l < n) {
        CHECK(tree.get(l) == text.substr(l, 1));
        text[l] = char(draw('0', '3'));
        tree.set(l, text.substr(l, 1));
        tree.apply(l, tag);
        text.replace(l, 1, translate(tag, text.substr(l, 1)));
      } else {
        std::swap(tag[draw(0, 3)], tag[draw(0, 3)]);
        tree.apply(l, r, tag);
        text.replace(l, r - l, translate(tag, text.substr(l, r - l)));
      }
    }
  }
  auto larger = [](long long a, long long b) { return std::max(a, b); };
  LazySegmentTree highest(5, 0, larger, 0, larger, larger);
  highest.apply(1, 3, 1LL << 40);
  CHECK(highest.prod(2, 5) == 1LL << 40 && highest.prod(3, 5) == 0 && highest.size() == 5);
  std::vector<int32_t> large(3, 1000000000);
  auto add_each = [](auto tag, auto sum, auto length) { return sum + tag * length; };
  auto least = [](auto a, auto b) { return std::min(a, b); };
  LazySegmentTree sums(large, 0, std::plus<>(), 0, add_each, std::plus<>());
  LazySegmentTree lowest(large, LLONG_MAX, least, 0, std::plus<>(), std::plus<>());
  LazySegmentTree halves(std::vector<double>(3), 0, std::plus<>(), 0, add_each, std::plus<>());
  sums.apply(0, 3, 10000000000), lowest.apply(0, 3, 10000000000), halves.apply(0, 3, 0.5);
  CHECK(sums.prod(0, 3) == 33000000000 && lowest.prod(0, 3) == 11000000000 && halves.all_prod() == 1.5);

  struct {
    LazySegmentTree<long long> sums;
    std::vector<LazySegmentTree<long long, bool>> flipped;
  } owner;
  owner.sums = {large, 0, std::plus<>(), 0, add_each, std::plus<>()};
  owner.flipped.emplace_back(large, 0, std::plus<>(), false, [](bool flip, auto x) { return flip ? -x : x; },
                             std::not_equal_to<>());
  owner.sums.apply(0, 2, 5), owner.flipped[0].apply(0, 3, true), owner.flipped[0].apply(1, true);
  CHECK(owner.sums.all_prod() == 3000000010 && owner.flipped[0].all_prod() == -1000000000);
  LazySegmentTree any(std::vector<bool>(3), false, std::logical_or<>(), false, std::logical_or<>(), std::logical_or<>());
  any.apply(1, 3, true);
  CHECK(any.prod(0, 2) && !any.get(0) && any.max_right(0, std::logical_not<>()) == 1);
}
