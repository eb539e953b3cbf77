void run() {
  std::mt19937 random(1);
  IndexSet indices(8);
  std::set<int> expected;
  for (int step = 0; step < 2000; ++step) {
    int i = draw(0, 7), kind = draw(0, 40);
    if (kind == 0) indices.clear(), expected.clear();
    else if (kind % 2) CHECK(indices.insert(i) == expected.insert(i).second);
    else CHECK(indices.erase(i) == (expected.erase(i) == 1));
    CHECK(std::set<int>(indices.begin(), indices.end()) == expected && indices.size() == (int)expected.size());
    for (int k = -1; k <= 8; ++k) CHECK(indices.contains(k) == (expected.count(k) == 1));
    CHECK(indices.empty() || (expected.count(indices.choice(random)) && expected.count(indices[0])));
  }
  std::vector<int> picked(8);
  for (int i = 0; i < 8; ++i) indices.insert(i);
  for (int step = 0; step < 8000; ++step) ++picked[indices.choice(random)];
  for (int count : picked) CHECK(std::abs(count - 1000) < 120);
}
