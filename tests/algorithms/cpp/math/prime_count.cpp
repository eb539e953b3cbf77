void run() {
  for (int n = 0, count = 0; n < 1500; ++n) {
    int d = 2;
    while (d < n && n % d) ++d;
    count += d == n;
    CHECK(count_primes(n) == count);
  }
  for (long long p : {41, 101, 211})  // where the sieve changes its course
    for (long long power : {p * p, p * p * p, p * p * p * p})
      CHECK(count_primes(power - 1) == count_primes(power));
  CHECK(count_primes(10000000) == 664579 && count_primes(100000000) == 5761455);
  CHECK(count_primes(3000000000) == 144449537);
}
