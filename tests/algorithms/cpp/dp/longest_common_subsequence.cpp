void run() {
  for (int round = 0; round < 300; ++round) {
    auto a = draw_vector<int>(draw(0, 7), 0, 2), b = draw_vector<int>(draw(0, 7), 0, 2);
    int longest = 0;
    for (int mask = 0; mask < 1 << a.size(); ++mask) {
      std::vector<int> part;
      for (int i = 0; i < (int)a.size(); ++i)
        if (mask >> i & 1) part.push_back(a[i]);
      std::size_t matched = 0;
      for (int x : b) matched += matched < part.size() && part[matched] == x;
      longest = std::max<int>(longest, matched);
    }
    auto pairs = lcs_pairs(a, b);
    CHECK(lcs_length(a, b) == longest && (int)pairs.size() == longest);
    for (int k = 0; k < longest; ++k) {
      CHECK(a[pairs[k].first] == b[pairs[k].second] && lcs_items(a, b)[k] == a[pairs[k].first]);
      CHECK(k == 0 || (pairs[k - 1].first < pairs[k].first && pairs[k - 1].second < pairs[k].second));
    }
  }
}
