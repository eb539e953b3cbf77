void run() {
  std::vector<bool> has_square(100001);
  for (int d = 2; d * d <= 100000; ++d)
    for (int k = d * d; k <= 100000; k += d * d) has_square[k] = true;
  for (int n = 0, count = 0; n <= 100000; ++n) {
    count += n > 0 && !has_square[n];
    if (n < 300 || n % 499 == 0) CHECK(count_squarefree(n) == count);
  }
}
