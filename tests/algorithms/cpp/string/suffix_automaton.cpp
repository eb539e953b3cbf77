void run() {
  for (int round = 0; round < 200; ++round) {
    std::string text, other;
    for (int k = draw(0, 10); k > 0; --k) text += "abc"[draw(0, 1 + round % 2)];
    for (int k = draw(0, 8); k > 0; --k) other += "abc?"[draw(0, 3)];
    SuffixAutomaton automaton(text);
    std::map<std::string, int> counts;
    for (std::size_t l = 0; l < text.size(); ++l)
      for (std::size_t r = l + 1; r <= text.size(); ++r) ++counts[text.substr(l, r - l)];
    CHECK(automaton.distinct_substrings() == (int)counts.size());
    auto occurrences = automaton.occurrences();
    int longest = 0;
    for (auto& [part, count] : counts) {
      int state = automaton.find(part);
      CHECK(occurrences[state] == count && automaton.first_end(state) == (int)(text.find(part) + part.size()));
      if (other.find(part) != other.npos) longest = std::max<int>(longest, part.size());
    }
    auto [i, j, length] = automaton.longest_common(other);
    CHECK(length == longest && text.substr(i, length) == other.substr(j, length));
    CHECK((automaton.find(other) < 0) == (text.find(other) == text.npos));
  }
}
