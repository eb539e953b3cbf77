void run() {
  FastRandom random(0);
  CHECK(random() == 0xe220a8397b1dcdaf);  // This is SplitMix64's first output for the seed 0.
  random.seed(0);
  CHECK(random() == 0xe220a8397b1dcdaf);
  std::vector<int> faces(6), tenths(10);
  for (int i = 0; i < 6000; ++i) ++faces.at(random.range(-2, 4) + 2), ++tenths.at(random.real() * 10);
  for (int count : faces) CHECK(std::abs(count - 1000) < 120);
  for (int count : tenths) CHECK(std::abs(count - 600) < 100);
  CHECK(random.range(LLONG_MAX - 1, LLONG_MAX) == LLONG_MAX - 1 && random.range(-(1LL << 32), 0) < 0);
  std::vector<int> shuffled = tenths;
  std::shuffle(shuffled.begin(), shuffled.end(), random);
  CHECK(shuffled != tenths && std::is_permutation(shuffled.begin(), shuffled.end(), tenths.begin()));
}
