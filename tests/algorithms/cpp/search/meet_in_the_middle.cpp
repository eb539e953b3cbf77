void run() {
  for (int round = 0; round < 300; ++round) {
    long long reach = round % 2 ? 5 : 2000000000;
    auto values = draw_vector<int>(draw(0, 7), -reach, reach);
    std::vector<long long> sums(1 << values.size());
    for (std::size_t mask = 0; mask < sums.size(); ++mask)
      for (std::size_t i = 0; i < values.size(); ++i) sums[mask] += mask >> i & 1 ? values[i] : 0;
    std::sort(sums.begin(), sums.end());
    long long low = draw(-2 * reach, 2 * reach), high = draw(low, 2 * reach);
    auto below = [&](long long x) { return std::lower_bound(sums.begin(), sums.end(), x) - sums.begin(); };
    CHECK(sorted_subset_sums(values) == sums && count_subsets_in_range(values, low, high) == below(high) - below(low));
    if (sums[0] <= high) CHECK(largest_subset_sum(values, high) == sums[below(high + 1) - 1]);
  }
}
