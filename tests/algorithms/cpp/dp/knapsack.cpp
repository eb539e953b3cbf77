using Numbers = std::vector<int>;

long long most_value(const Numbers& weights, const Numbers& values, const Numbers& counts, int room, int i = 0) {
  if (i == (int)weights.size()) return 0;
  long long best = 0;
  for (long long k = 0; k <= counts[i] && k * weights[i] <= room; ++k)
    best = std::max(best, k * values[i] + most_value(weights, values, counts, room - k * weights[i], i + 1));
  return best;
}

void run() {
  for (int round = 0; round < 300; ++round) {
    int n = draw(0, 4), capacity = draw(0, 12), c = draw(0, capacity);
    Numbers weights = draw_vector<int>(n, round % 2, 6), values = draw_vector<int>(n, -1e9, 2e9), once(n, 1);
    Numbers counts = draw_vector<int>(n, 0, 6), small = draw_vector<int>(n, 0, 9);
    CHECK(knapsack_01(weights, values, capacity)[c] == most_value(weights, values, once, c));
    CHECK(knapsack_bounded(weights, values, counts, capacity)[c] == most_value(weights, values, counts, c));
    CHECK(knapsack_by_value(weights, small, c) == most_value(weights, small, once, c));
    if (round % 2)
      CHECK(knapsack_unbounded(weights, values, capacity)[c] == most_value(weights, values, Numbers(n, 12), c));
    std::vector<std::vector<std::pair<int, long long>>> groups(n);
    for (int i = 0; i < n; ++i)
      for (long long k = 1; k <= counts[i]; ++k) groups[i].emplace_back(k * weights[i], k * values[i]);
    CHECK(knapsack_groups(groups, capacity)[c] == most_value(weights, values, counts, c));
    long long weight = 0, value = 0;
    for (int i : knapsack_choice(weights, values, c)) weight += weights[i], value += values[i];
    CHECK(weight <= c && value == most_value(weights, values, once, c));
  }
  CHECK(knapsack_01({1, 1}, std::vector<double>{0.5, 0.25}, 2).back() == 0.75);
}
