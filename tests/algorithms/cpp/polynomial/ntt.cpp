template <class Mint> Mint evaluate(const std::vector<Mint>& a, Mint x) {
  Mint sum;
  for (size_t i = a.size(); i--;) sum = sum * x + a[i];
  return sum;
}

template <class Mint> void compare_with_definition(int n, int m, long long low) {
  auto a = draw_vector<Mint>(n, low, Mint::modulus() - 1), b = draw_vector<Mint>(m, low, Mint::modulus() - 1);
  auto c = ntt_detail::by_one_prime<Mint::modulus()>(a, b);
  CHECK(convolve(a, b) == c);
  CHECK((int)c.size() == (n && m ? n + m - 1 : 0));
  for (Mint x : c) CHECK(0 <= x.val() && x.val() < Mint::modulus());
  Mint x = draw(2, Mint::modulus() - 2);
  CHECK(evaluate(c, x) == evaluate(a, x) * evaluate(b, x));
  if (n * m > 2000) return;
  for (int i = 0; i < n; ++i)
    for (int j = 0; j < m; ++j) c[i + j] -= a[i] * b[j];
  CHECK(c == std::vector<Mint>(c.size()));
}

void compare_many() {
  using Mint = ModInt<998244353>;
  for (int n : {0, 1, 4, 5, 16, 17, 28, 29})
    for (int m : {0, 1, 5, 17, 33}) compare_with_definition<Mint>(n, m, 0);
  for (int n = 32; n <= 2048; n *= 2) {
    compare_with_definition<Mint>(n, n + 1, 0);
    compare_with_definition<Mint>(n, 5, Mint::modulus() - 1);
  }
  // The largest such prime, where lazy reduction has the least room, at the greatest length that it allows.
  using Tight = ModInt<1073741441>;
  compare_with_definition<Tight>(512, 513, 0);
  compare_with_definition<Tight>(512, 513, Tight::modulus() - 2);
}

template <uint32_t P> void compare_plain_integers() {
  auto a = draw_vector<long long>(20, LLONG_MIN, LLONG_MAX), b = draw_vector<long long>(30, -9, 9);
  std::vector<long long> c(49);
  for (int i = 0; i < 20; ++i)
    for (int j = 0; j < 30; ++j) c[i + j] = (ModInt<P>(a[i]) * b[j] + c[i + j]).val();
  CHECK(convolve<P>(a, b) == c && (convolve(a, b) == c) == (P == 998244353));
}

void run() {
  compare_plain_integers<998244353>();
  compare_plain_integers<1000000007>();
  compare_many();
#if defined(__x86_64__) || defined(__i386__)
  CHECK(ntt_detail::use_avx2 == bool(__builtin_cpu_supports("avx2")));
  ntt_detail::use_avx2 = false;
  compare_many();
#endif
}
