void run() {
  auto join = [](const std::string& a, const std::string& b) { return a + b; };
  for (int n = 0; n <= 33; ++n) {
    std::string text;
    std::vector<std::string> letters;
    for (int i = 0; i < n; ++i) text += char(draw('a', 'z')), letters.push_back(text.substr(i));
    SegmentTree tree(letters, "", join);
    for (int step = 0; step < 40; ++step) {
      int l = draw(0, n), r = draw(l, n), limit = draw(0, n);
      CHECK(tree.prod(l, r) == text.substr(l, r - l) && tree.prod(0, n) == text && tree.all_prod() == text);
      CHECK(tree.max_right(l, [&](const std::string& s) {
        CHECK(s == text.substr(l, s.size()));
        return (int)s.size() <= limit;
      }) == std::min(n, l + limit));
      CHECK(tree.min_left(r, [&](const std::string& s) {
        CHECK(s == text.substr(r - s.size(), s.size()));
        return (int)s.size() <= limit;
      }) == std::max<int>(0, r - limit));
      if (l == n) continue;
      text[l] = char(draw('a', 'z'));
      tree.set(l, text.substr(l, 1));
      CHECK(tree.get(l) == text.substr(l, 1));
    }
  }
  SegmentTree any(3, false, std::logical_or<bool>());
  any.set(1, true);
  CHECK(any.prod(0, 2) && !any.prod(2, 3) && any.size() == 3);
  SegmentTree zeros(2, 0, std::plus<long long>());
  SegmentTree narrow(std::vector<int32_t>{INT32_MAX, INT32_MAX}, 0, std::plus<long long>());
  zeros.set(1, 1LL << 40);
  CHECK(zeros.all_prod() == 1LL << 40 && narrow.all_prod() == 2LL * INT32_MAX);
  std::vector<int32_t> large(3, 1000000000);
  auto least = [](auto a, auto b) { return std::min(a, b); };
  CHECK(SegmentTree(large, 0LL, std::plus<>()).all_prod() == 3000000000);
  CHECK(SegmentTree(large, 0, [](auto a, auto b) { return a + b; }).prod(0, 3) == 3000000000);
  CHECK(SegmentTree(large, LLONG_MAX, least).prod(0, 3) == 1000000000);
  CHECK(SegmentTree(std::vector<long long>{(1LL << 59) + 1}, 1e18, least).all_prod() == (1LL << 59) + 1);
  CHECK(std::max(SegmentTree(large, INT32_MAX, least).all_prod(), 0) == 1000000000);
  SegmentTree pairs(std::vector<std::pair<int, int>>(2), {9, 9}, least);
  pairs.set(1, {-1, 4});
  CHECK(pairs.all_prod().second == 4);

  std::vector<SegmentTree<long long>> trees(2);
  trees[0] = {large, 0, std::plus<>()};
  trees[1] = SegmentTree<long long>(large.size(), 9, least);
  trees.emplace_back(large, 0, [&](long long a, long long b) { return std::max(a, b); });
  trees[1].set(2, 4);
  trees.erase(trees.begin());
  CHECK(trees[0].prod(0, 2) == 9 && trees[0].all_prod() == 4 && trees[1].all_prod() == large[0]);
}
