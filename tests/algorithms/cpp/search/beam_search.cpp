void run() {
  using Walk = std::vector<int>;
  for (int round = 0; round < 200; ++round) {
    int n = draw(1, 30), width = draw(1, 8), degree = draw(1, 12);
    std::vector<Walk> graph(n);
    std::vector<std::vector<long long>> gain(n);
    for (int v = 0; v < n; ++v) {
      graph[v] = draw_vector<int>(draw(0, degree), 0, n - 1);
      gain[v] = draw_vector<long long>(n, -(1LL << 50), 1LL << 50);
    }
    auto total = [&](const Walk& walk) {
      long long sum = 0;
      for (int i = 1; i < (int)walk.size(); ++i) sum += gain[walk[i - 1]][walk[i]];
      return sum;
    };
    auto expand = [&](const Walk& walk, auto offer) {
      for (int to : graph[walk.back()]) offer(to, total(walk) + gain[walk.back()][to], to);
    };
    BeamSearch beam(Walk{0});
    for (int turn = 0; turn < 8; ++turn) {
      std::map<int, long long> best_at;
      std::vector<Walk> before = beam.states;
      for (const Walk& walk : before)
        expand(walk, [&](int, long long score, int key) {
          if (!best_at.count(key) || best_at[key] < score) best_at[key] = score;
        });
      std::vector<long long> scores;
      for (auto [key, score] : best_at) scores.push_back(score);
      std::sort(scores.rbegin(), scores.rend());
      int applied = 0;
      CHECK(beam.step(width, expand, [&](Walk& walk, int to) { walk.push_back(to), ++applied; }) == !scores.empty());
      CHECK(applied == std::min<int>(width, scores.size()) && beam.score() == total(beam.best()));
      CHECK(scores.empty() ? beam.states == before : (int)beam.states.size() == applied);
      for (int i = 0; i < applied; ++i) {
        const Walk& walk = beam.states[i];
        CHECK(total(walk) == scores[i] && beam.moves(i) == Walk(walk.begin() + 1, walk.end()));
      }
    }
  }
  BeamSearch<std::string, char, double> words("");
  auto offer_two = [](const auto&, auto offer) { offer('a', 0.25, 1), offer('b', 0.5, 2); };
  CHECK(words.step(1, offer_two, [](auto& word, char c) { word += c; }) && words.best() == "b" && words.score() == 0.5);
}
