void run() {
  for (int round = 0; round < 100; ++round) {
    std::string text, pattern;
    for (int k = draw(0, 6); k > 0; --k) text += "012"[draw(0, 2)];
    for (int k = draw(0, 3); k > 0; --k) pattern += "012x"[draw(0, 3)];
    std::set<std::string> parts = {""};
    for (char c : text)
      for (const std::string& part : std::set<std::string>(parts)) parts.insert(part + c);
    SubsequenceAutomaton<3, '0'> automaton(text);
    CHECK(automaton.contains(pattern) == (parts.count(pattern) > 0));
    for (std::size_t k = 0; k <= text.size(); ++k) {
      CHECK(automaton.next(k, '1') == (int)std::min(text.find('1', k), text.size()));
      CHECK(automaton.smallest(k) == *std::find_if(parts.begin(), parts.end(), [&](auto& s) { return s.size() == k; }));
    }
  }
}
