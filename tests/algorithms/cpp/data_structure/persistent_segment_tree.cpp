void run() {
  for (int n = 1; n <= 13; ++n) {
    std::vector<std::string> texts = {std::string(n, 'a')};
    PersistentSegmentTree tree(std::vector<std::string>(n, "a"), "", std::plus<>());
    for (int step = 0; step < 40; ++step) {
      int version = draw(0, step), l = draw(0, n), r = draw(l, n), i = draw(0, n - 1);
      CHECK(tree.prod(version, l, r) == texts[version].substr(l, r - l));
      CHECK(tree.max_right(version, l, [&](const std::string& s) { return (int)s.size() <= r - l; }) == r);
      texts.push_back(texts[version]), texts.back()[i] = char(draw('a', 'z'));
      CHECK(tree.set(version, i, texts.back().substr(i, 1)) == step + 1);
    }
    auto values = draw_vector<long long>(n, 0, n % 2 ? 5 : 1e12);
    PersistentSegmentTree counts(2000000000000, 0, std::plus<>());
    for (int i = 0; i < n; ++i) counts.set(i, values[i], counts.get(i, values[i]) + 1);
    int l = draw(0, n / 2), r = draw(n / 2, n);
    std::sort(values.begin() + l, values.begin() + r);
    for (int k = 0; k <= r - l; ++k) CHECK(counts.kth_between(l, r, k) == (l + k < r ? values[l + k] : 2000000000000));
  }
}
