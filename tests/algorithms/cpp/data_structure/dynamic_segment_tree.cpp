void run() {
  for (long long n : {1LL, 2LL, 7LL, 16LL, LLONG_MAX}) {
    DynamicSegmentTree tree(n, std::string(), std::plus<>());
    std::map<long long, char> model;
    auto places = draw_vector<long long>(20, 0, n);
    for (int step = 0; step < 100; ++step) {
      auto [l, r] = std::minmax(places[draw(0, 19)], places[draw(0, 19)]);
      std::string text;
      long long stop = n;
      int limit = draw(0, 5), seen = 0;
      for (auto [i, letter] : model) {
        if (l <= i && i < r) text += letter;
        if (l <= i && seen++ == limit) stop = i;
      }
      CHECK(tree.prod(l, r) == text && tree.all_prod().size() == model.size());
      CHECK(tree.max_right(l, [&](const std::string& s) { return (int)s.size() <= limit; }) == stop);
      if (l == n) continue;
      tree.set(l, std::string(1, model[l] = char(draw('a', 'z'))));
      CHECK(tree.get(l)[0] == model[l]);
    }
  }
}
