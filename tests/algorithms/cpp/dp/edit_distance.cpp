int fewest(const std::vector<int>& a, const std::vector<int>& b, int i, int j) {
  if (i == 0 || j == 0) return i + j;
  int paired = fewest(a, b, i - 1, j - 1) + (a[i - 1] != b[j - 1]);
  return std::min({paired, fewest(a, b, i - 1, j) + 1, fewest(a, b, i, j - 1) + 1});
}

void run() {
  for (int round = 0; round < 300; ++round) {
    auto a = draw_vector<int>(draw(0, 5), 0, 2), b = draw_vector<int>(draw(0, 5), 0, 2);
    std::vector<int> made;
    int used = 0, edits = 0;
    for (char step : edit_steps(a, b)) {
      if (step != 'D') made.push_back(step == '=' ? a.at(used) : b.at(made.size()));
      used += step != 'I', edits += step != '=';
    }
    CHECK(made == b && used == (int)a.size());
    CHECK(edits == fewest(a, b, a.size(), b.size()) && edit_distance(a, b) == edits);
  }
}
