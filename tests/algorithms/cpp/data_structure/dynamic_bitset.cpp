template <std::size_t Size> void compare() {
  int n = Size;
  DynamicBitset bits[2] = {DynamicBitset(n), DynamicBitset(n)};
  std::bitset<Size> model[2];
  for (int step = 0; step < 400; ++step) {
    int a = draw(0, 1), b = draw(0, 1), kind = draw(0, 9), i = draw(-1, n + 1);
    int by = draw(0, 1) ? draw(0, n + 70) : 64 * draw(0, 2);
    if (kind == 0) bits[a] <<= by, model[a] <<= by;
    if (kind == 1) bits[a] >>= by, model[a] >>= by;
    if (kind == 2) bits[a] = bits[a] & bits[b], model[a] &= model[b];
    if (kind == 3) bits[a] = bits[a] | bits[b], model[a] |= model[b];
    if (kind == 4) bits[a] = bits[a] ^ bits[b], model[a] ^= model[b];
    if (kind == 5) bits[a] = ~bits[b], model[a] = ~model[b];
    if (kind == 6 && 0 <= i && i < n) bits[a].flip(i), model[a].flip(i);
    if (kind == 7 && 0 <= i && i < n) bits[a][i] = bits[b][0], model[a][i] = model[b][0];
    if (kind >= 8 && 0 <= i && i < n) bits[a].set(i, b), model[a].set(i, b);
    int next = n, prev = -1;
    for (int j = 0; j < n; ++j) {
      CHECK(bits[a][j] == model[a][j]);
      if (model[a][j] && j <= i) prev = j;
      if (model[a][j] && j >= i) next = std::min(next, j);
    }
    CHECK(bits[a].next(i) == next && bits[a].prev(i) == prev && bits[a].none() == model[a].none());
    CHECK(bits[a].count() == (int)model[a].count() && (bits[0] != bits[1]) == (model[0] != model[1]));
  }
}

void run() {
  compare<1>(), compare<64>(), compare<150>();
  CHECK((~DynamicBitset() << 3).none());
}
