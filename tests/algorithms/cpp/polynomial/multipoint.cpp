template <class Mint> void compare_with_horner() {
  for (int n : {0, 1, 2, 5, 64, 65, 150}) {
    auto f = draw_vector<Mint>(n, 0, 1e9), xs = draw_vector<Mint>(n, 0, 1e9);
    CHECK(interpolate_points(xs, evaluate_at_points(f, xs)) == f);
    for (int m : {0, 1, 128, 140}) {
      auto points = draw_vector<Mint>(m, -30, 30), values = points;
      for (Mint& x : values) x = polynomial_value(f, x);
      CHECK(evaluate_at_points(f, points) == values);
    }
  }
}

void run() {
  compare_with_horner<ModInt<998244353>>();
  compare_with_horner<ModInt<1000000007>>();
}
