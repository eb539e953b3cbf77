void run() {
  for (int round = 0; round < 200; ++round) {
    std::string text(draw(0, 30), 0), pattern(draw(0, 7), 0);
    for (std::string* s : {&text, &pattern})
      for (char& c : *s) c = "??a\xff"[draw(0, 4)];
    std::vector<int> starts;
    auto fits = [](char p, char t) { return p == t || p == '?' || t == '?'; };
    for (size_t i = 0; i + pattern.size() <= text.size(); ++i)
      if (std::equal(pattern.begin(), pattern.end(), text.begin() + i, fits)) starts.push_back(i);
    CHECK(wildcard_matches(text, pattern) == starts);
  }
}
