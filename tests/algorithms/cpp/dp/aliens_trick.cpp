void run() {
  for (int round = 0; round < 500; ++round) {
    long long bound = round % 2 ? 3 : 1000000000000;
    auto f = draw_vector<long long>(draw(1, 8), -bound, bound);
    std::sort(f.begin(), f.end());
    std::partial_sum(f.begin(), f.end(), f.begin());
    auto solve = [&](long long price) {
      std::pair<long long, int> best(f[0], 0);
      for (int count = 1; count < (int)f.size(); ++count)
        if (f[count] + price * count < best.first + draw(0, 1)) best = {f[count] + price * count, count};
      return best;
    };
    for (int k = 0; k < (int)f.size(); ++k) CHECK(aliens_trick(k, bound, solve) == f[k]);
  }
}
