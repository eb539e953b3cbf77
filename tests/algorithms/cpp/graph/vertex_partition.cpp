void run() {
  for (int count = 1; count < 20; ++count) {
    GraphComponents parts{count, draw_vector<int>(draw(0, 30), 0, count - 1)};
    std::vector<std::vector<int>> expected(count);
    for (int v = 0; v < (int)parts.id.size(); ++v) expected[parts.id[v]].push_back(v);
    CHECK(parts.groups() == expected);
  }
}
