#include "digit_strings.hpp"

void run() {
  using namespace digit_strings;
  for (int start = 0; start <= 20; start += 2) {
    Text text, tag = "0123";
    std::vector<Text> digits;
    for (int i = 0; i < start; ++i) text += char(draw('0', '3')), digits.push_back(text.substr(i));
    ImplicitTreap items(digits, "", join, tag, act, translate);
    for (int step = 0; step < 150; ++step) {
      int n = text.size(), l = draw(0, n), r = draw(l, n), middle = draw(l, r), kind = draw(0, 7);
      Text digit(1, char(draw('0', '3')));
      std::swap(tag[draw(0, 3)], tag[draw(0, 3)]);
      auto first = text.begin();
      if (kind <= 1) items.insert(l, digit), text.insert(l, digit);
      if (kind == 2) items.erase(l, std::min<int>(r, l + 3)), text.erase(l, std::min<int>(r - l, 3));
      if (kind == 3) items.reverse(l, r), std::reverse(first + l, first + r);
      if (kind == 4) items.rotate(l, middle, r), std::rotate(first + l, first + middle, first + r);
      if (kind == 5) items.apply(l, r, tag), text.replace(l, r - l, translate(tag, text.substr(l, r - l)));
      if (kind == 6 && l < n) CHECK(items.get(l)[0] == text[l]), items.set(l, digit), text[l] = digit[0];
      if (kind == 7) CHECK(items.prod(l, r) == text.substr(l, r - l));
      CHECK(items.size() == (int)text.size() && items.prod(0, items.size()) == text);
    }
  }
  std::vector<int32_t> large = {1000000000, 2000000000, 2000000000};
  ImplicitTreap plain(large, 0, std::plus<>());
  plain.reverse(0, 3);
  CHECK(plain.prod(0, 2) == 4000000000);
  auto add_each = [](auto tag, auto sum, auto length) { return sum + tag * length; };
  ImplicitTreap sums(large, 0, std::plus<>(), 0, add_each, std::plus<>());
  sums.apply(0, 3, 10000000000);
  CHECK(sums.prod(0, 3) == 35000000000);
}
