template <class Text> void compare_with_slices(const Text& s) {
  SuffixIndex index(s);
  int n = s.size();
  auto slice = [&](int l, int r) { return Text(s.begin() + l, s.begin() + std::min(r, n)); };
  for (int query = 0; query < 20; ++query) {
    int i = draw(0, n), j = draw(0, n), r = draw(i, n), q = draw(j, n), common = 0;
    while (std::max(i, j) + common < n && s[i + common] == s[j + common]) ++common;
    CHECK(index.common_prefix(i, j) == common);
    CHECK(index.compare(i, r, j, q) == (slice(i, r) > slice(j, q)) - (slice(i, r) < slice(j, q)));
    Text pattern = slice(i, i + draw(0, 3));
    pattern.push_back(draw(-1, 1));
    auto [first, last] = index.find(pattern);
    for (int k = 0; k < n; ++k)
      CHECK((slice(index.order[k], index.order[k] + pattern.size()) == pattern) == (first <= k && k < last));
  }
}

void run() {
  for (int round = 0; round < 60; ++round) {
    auto values = draw_vector<int>(round < 3 ? round : draw(0, 50), -1, round % 2);
    compare_with_slices(values);
    compare_with_slices(std::string(values.begin(), values.end()));
  }
}
