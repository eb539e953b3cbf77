void run() {
  MonoidQueue letters(std::string(), std::plus<std::string>{});
  std::string text;
  for (int step = 0; step < 2000; ++step) {
    CHECK(letters.prod() == text && letters.size() == (int)text.size());
    std::string letter(1, char(draw('a', 'z')));
    if (text.empty() || draw(0, 10) < 5) letters.push(letter), text += letter;
    else letters.pop(), text.erase(0, 1);
  }
  MonoidQueue wide(0, std::plus<long long>());
  wide.push(1LL << 40);
  CHECK(wide.prod() == 1LL << 40);
  MonoidQueue sums(0, std::plus<>());
  sums.push(INT32_MAX), sums.push(INT32_MAX);
  CHECK(sums.prod() == 2LL * INT32_MAX);
}
