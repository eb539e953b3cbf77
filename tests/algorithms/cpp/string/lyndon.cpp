void run() {
  for (int round = 0; round < 300; ++round) {
    std::string s;
    for (int k = draw(0, 12); k > 0; --k) s += "ab\xff"[draw(0, 1 + round % 2)];
    // A word starts at each suffix that is smaller than all longer ones.
    std::vector<int> expected = {0};
    for (int i = 1; i <= (int)s.size(); ++i)
      if (s.substr(i) < s.substr(expected.back())) expected.push_back(i);
    CHECK(lyndon_borders(s) == expected);
  }
}
