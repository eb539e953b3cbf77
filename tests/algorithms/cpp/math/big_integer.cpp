// Long stretches of 0 and 9 provoke carries and wrong estimates.
BigInteger draw_big(int digits) {
  std::string text = "1";
  while ((int)text.size() < digits) text.append(draw(1, draw(0, 1) ? 2 : digits), "0909012345678"[draw(0, 12)]);
  return BigInteger(text.substr(draw(0, 1), digits));
}

void run() {
  for (int round = 0; round < 400; ++round) {
    long long a = draw(-3e9, 3e9) >> draw(0, 32), b = draw(-3e9, 3e9) >> draw(0, 32);
    BigInteger x = a, y(std::to_string(b));
    CHECK(x + y == a + b && x - y == a - b && (x * y).str() == std::to_string(a * b));
    CHECK((x < y) == (a < b) && (x >= y) == (a >= b) && (b == 0 || (x / y == a / b && x % y == a % b)));
  }
  for (int round = 0; round < 80; ++round) {
    int digits = round < 60 ? 40 : 1200;
    BigInteger a = draw_big(draw(2, digits)) + 1, b = draw_big(draw(2, digits)) + 1;
    CHECK(a * b % 999983 == (a % 999983) * (b % 999983) % 999983);
    BigInteger rest = round % 2 ? b - 1 : BigInteger();
    CHECK((a * b + rest).divmod(b) == std::make_pair(a, rest));
  }
  std::stringstream text("-000 +12");
  BigInteger zero, twelve;
  text >> zero >> twelve;
  CHECK(zero == 0 && zero.str() == "0" && twelve == 12);
  CHECK(BigInteger(LLONG_MIN) == BigInteger(-2).pow(63) && BigInteger(ULLONG_MAX) + 1 == BigInteger(2).pow(64));
}
