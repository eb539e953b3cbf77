// The largest number stands in some corner.
long long fillings(std::vector<int> rows) {
  static std::map<std::vector<int>, long long> known;
  if (rows.empty() || rows[0] == 0) return 1;
  long long& total = known[rows];
  if (total) return total;
  for (size_t i = 0; i < rows.size(); ++i)
    if (rows[i] > (i + 1 < rows.size() ? rows[i + 1] : 0)) --rows[i], total += fillings(rows), ++rows[i];
  return total;
}

void run() {
  using Mint = ModInt<998244353>;
  for (int round = 0; round < 200; ++round) {
    std::vector<std::pair<int, int>> blocks;
    std::vector<int> rows;
    for (int length = 5, count = draw(0, 3); count--;) {
      blocks.emplace_back(length = draw(length / 2, length), draw(0, 2));
      rows.insert(rows.end(), (size_t)blocks.back().second, length);
    }
    CHECK(hook_length<Mint>(rows) == fillings(rows) && hook_length_blocks<Mint>(blocks) == fillings(rows));
    CHECK(hook_length<ModInt<11>>(rows) == fillings(rows) % 11);
  }
  // In a square, the hook h comes min(h, 2 * side - h) times.
  Mint product = 1;
  for (int h = 1; h < 2 * 300; ++h) product *= Mint(h).pow(std::min(h, 2 * 300 - h));
  CHECK(hook_product<Mint>({{300, 100}, {300, 200}}) == product);
  CHECK(hook_length_blocks<Mint>({{50000, 50000}}) == 0);
  CHECK(hook_length<ModInt<998244353>>(std::vector<long long>{3, 2}) == 5);
}
