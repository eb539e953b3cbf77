#include "digit_strings.hpp"

void run() {
  using namespace digit_strings;
  for (int n = 1; n <= 17; ++n) {
    Text tag = "0123";
    std::vector<Text> texts(1), digits;
    for (int i = 0; i < n; ++i) texts[0] += char(draw('0', '3')), digits.push_back(texts[0].substr(i));
    PersistentLazySegmentTree tree(digits, "", join, tag, act, translate);
    for (int step = 0; step < 60; ++step) {
      int version = draw(step / 2, step), source = draw(0, step), l = draw(0, n - 1), r = draw(l, n), kind = draw(0, 3);
      Text text = texts[version];
      CHECK(tree.prod(source, l, r) == texts[source].substr(l, r - l) && tree.prod(version, 0, n) == text);
      std::swap(tag[draw(0, 3)], tag[draw(0, 3)]);
      if (kind == 0) CHECK(tree.set(version, l, Text(1, text[l] = tag[0])) == step + 1);
      if (kind == 1) tree.copy(version, source, l, r), text.replace(l, r - l, texts[source].substr(l, r - l));
      if (kind >= 2) tree.apply(version, l, r, tag), text.replace(l, r - l, translate(tag, text.substr(l, r - l)));
      texts.push_back(text);
    }
  }
}
