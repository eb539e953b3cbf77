void run() {
  for (int round = 0; round < 40; ++round) {
    int n = draw(1, 8);
    std::vector<std::vector<int>> moves(n), mirrored(n);
    for (int s = 1; s < n; ++s) moves[s] = draw_vector<int>(draw(0, 4), 0, s - 1);
    auto g = grundy_numbers(n, [&](int s, const std::vector<int>& known) {
      std::set<int> options;
      for (int t : moves[s]) options.insert(known[t]), mirrored[n - 1 - s].push_back(n - 1 - t);
      return options;
    });
    CHECK(dag_grundy(mirrored) == std::vector<int>(g.rbegin(), g.rend()));
    bool wins[8][8] = {};  // the game beside a heap of nim
    for (int s = 0; s < n; ++s) {
      for (int heap = 0; heap < 8; ++heap) {
        for (int t : moves[s]) wins[s][heap] |= !wins[t][heap];
        for (int less = 0; less < heap; ++less) wins[s][heap] |= !wins[s][less];
        CHECK(wins[s][heap] == (g[s] != heap));
      }
    }
    auto heaps = draw_vector<long long>(3, 0, round % 2 ? 3 : 1e18);
    auto [i, size] = nim_move(heaps);
    if (i >= 0) CHECK(size < heaps[i]), heaps[i] = size;
    CHECK((heaps[0] ^ heaps[1] ^ heaps[2]) == 0);
  }
  CHECK(mex_of({}) == 0 && mex_of({-1, 0, (1LL << 32) + 1}) == 1);
}
