void run() {
  for (int round = 0; round < 200; ++round) {
    std::string text;
    for (int k = draw(0, 12); k > 0; --k) text += "abc"[draw(0, 1 + round % 2)];
    Eertree tree(text);
    std::map<std::string, int> counts;
    std::vector<std::string> word(tree.size());
    for (int r = 1; r <= (int)text.size(); ++r) {
      int node = tree.longest_at(r - 1), suffix = node;
      word[node] = text.substr(r - tree.length(node), tree.length(node));
      for (int l = 0; l < r; ++l) {
        std::string part = text.substr(l, r - l);
        if (!std::equal(part.begin(), part.end(), part.rbegin())) continue;
        ++counts[part];
        CHECK(word[suffix] == part && word[tree.parent(suffix)] == part.substr(1, part.size() - 2));
        suffix = tree.link(suffix);
      }
      CHECK(suffix == 1);
    }
    CHECK(tree.size() == (int)counts.size() + 2);
    for (int node = 2; node < tree.size(); ++node) CHECK(tree.occurrences()[node] == counts[word[node]]);
  }
}
