#include "digit_strings.hpp"

void run() {
  using namespace digit_strings;
  auto inverse = [](const Text& p) {
    Text q = p;
    for (int i = 0; i < 4; ++i) q[p[i] - '0'] = char('0' + i);
    return q;
  };
  for (int n = 1; n <= 25; ++n) {
    GroupDsu sets(n, Text("0123"), translate, inverse);
    std::vector<Text> value(n, "0123");
    for (Text& p : value)
      for (int i = 1; i < 4; ++i) std::swap(p[i], p[draw(0, i)]);
    std::vector<int> label(n);
    std::iota(label.begin(), label.end(), 0);
    for (int step = 0; step < 50; ++step) {
      int a = draw(0, n - 1), b = draw(0, n - 1), from = label[a], to = label[b];
      Text d = translate(inverse(value[b]), value[a]);
      CHECK(sets.same(a, b) == (from == to));
      if (from == to) CHECK(sets.difference(a, b) == d && !sets.merge(a, b, translate(d, "1023")));
      CHECK(sets.merge(a, b, d));
      std::replace(label.begin(), label.end(), from, to);
      CHECK(sets.size(a) == std::count(label.begin(), label.end(), to));
    }
  }
}
