void run() {
  for (int round = 0; round < 60; ++round) {
    int rows = draw(0, 5), columns = draw(0, 5);
    DifferenceArray2d grid(rows, columns);
    std::vector<std::vector<long long>> model(rows, std::vector<long long>(columns));
    for (int step = 0; step < 15; ++step) {
      int top = draw(0, rows), bottom = draw(top, rows), left = draw(0, columns), right = draw(left, columns);
      long long x = draw(-1e15, 1e15);
      grid.add(top, left, bottom, right, x);
      for (int i = top; i < bottom; ++i)
        for (int j = left; j < right; ++j) model[i][j] += x;
      CHECK(grid.values() == model);
    }
  }
}
