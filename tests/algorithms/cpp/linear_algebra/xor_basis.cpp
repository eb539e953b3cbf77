void run() {
  for (int round = 0; round < 100; ++round) {
    XorBasis basis;
    std::set<uint64_t> span{0};
    int shift = round % 2 * 58;
    for (int step = 0; step < 7; ++step) {
      uint64_t x = uint64_t(draw(0, 63)) << shift, least = UINT64_MAX, greatest = 0, k = 0;
      for (uint64_t y : span) least = std::min(least, x ^ y), greatest = std::max(greatest, x ^ y);
      for (uint64_t y : span) CHECK(basis.kth(k++) == y);
      CHECK(basis.min_xor(x) == least && basis.max_xor(x) == greatest && span.size() == 1u << basis.rank());
      CHECK(basis.contains(x) == (least == 0) && basis.insert(x) == (least != 0));
      for (uint64_t y : std::set<uint64_t>(span)) span.insert(x ^ y);
    }
  }
  XorBasis full;
  for (int bit = 0; bit < 64; ++bit) CHECK(full.insert(UINT64_MAX >> bit));
  CHECK(full.kth(UINT64_MAX - 5) == UINT64_MAX - 5 && full.vectors()[63] == 1ULL << 63);
  for (int round = 0; round < 100; ++round) {
    XorBasis a, b;
    for (int i = draw(0, 6); i--;) a.insert(draw(0, 63)), b.insert(draw(0, 63));
    XorBasis common = a.intersection(b);
    for (int x = 0; x < 64; ++x) CHECK(common.contains(x) == (a.contains(x) && b.contains(x)));
  }
}
