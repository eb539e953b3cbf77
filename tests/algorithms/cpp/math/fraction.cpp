#include "linear_algebra/gauss.hpp"

void run() {
  for (int round = 0; round < 2000; ++round) {
    long long a = draw(-9, 9), b = draw(1, 9) * (round % 2 ? 1 : -1), c = draw(-9, 9), d = draw(1, 9);
    Fraction x(a, b), y(c, d);
    double p = 1.0 * a / b, q = 1.0 * c / d;
    auto is = [](Fraction z, double value) {
      return std::abs(z.value() - value) < 1e-12 && z.denominator > 0 && std::gcd(z.numerator, z.denominator) == 1;
    };
    CHECK(is(x + y, p + q) && is(x - y, p - q) && is(x * y, p * q) && is(-x, -p) && (c == 0 || is(x / y, p / q)));
    CHECK((x < y) == (p < q) && (x <= y) == (p <= q) && (x > y) == (p > q) && (x >= y) == (p >= q));
    CHECK((x == y) == (p == q) && (x != y) == (p != q) && x.floor() == std::floor(p) && x.ceil() == std::ceil(p));
  }
  Fraction big(LLONG_MAX, LLONG_MAX - 1);
  CHECK(big < Fraction(LLONG_MAX - 1, LLONG_MAX - 2) && big * (1 / big) == 1 && big - big == 0);
  CHECK(Fraction(-4, size_t(6)) == Fraction(2, -3));
  static_assert(!std::is_constructible_v<Fraction, double>);
  std::ostringstream out;
  out << Fraction(4, -6);
  CHECK(out.str() == "-2/3");
  CHECK(solve_linear_system<Fraction>({{2, 1}, {1, 3}}, {1, 0})->solution[1] == Fraction(-1, 5));
}
