void run() {
  for (int round = 0; round < 200; ++round) {
    auto values = draw_vector<int>(draw(0, 10), 0, 2);
    auto runs = run_length_encode(values);
    CHECK(run_length_decode(runs) == values);
    CHECK((int)runs.size() == std::unique(values.begin(), values.end()) - values.begin());
  }
  auto count = run_length_encode(std::string(100000, 'a'))[0].second;
  CHECK(count * count == 10000000000 && run_length_encode(std::vector<bool>{true, true, false}).size() == 2);
}
