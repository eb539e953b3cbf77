void run() {
  using Narrow = std::vector<std::vector<int32_t>>;
  using Wide = std::vector<std::vector<long long>>;
  Narrow a{draw_vector<int32_t>(5, INT32_MIN, INT32_MAX), {}, {7}};
  auto copy = widened(a), again = widened(copy);
  Narrow narrow = again;
  Wide wide = again;
  CHECK(narrow == a && copy == a && a == copy && copy == wide && copy == again && wide[0][4] == a[0][4]);
  copy[2][0] += 1LL << 32;
  CHECK(copy != a && a != copy && copy != again);
  copy = a;
  narrow = copy;
  CHECK(copy == wide && narrow == a);
  static_assert(std::is_same_v<decltype(widened(wide)), Wide> && std::is_same_v<decltype(widened<int32_t>(a)), Narrow>);
  CHECK(widened<double>(a)[2][0] / 2 == 3.5 && widened(std::vector<uint8_t>{255})[0] << 40 == 255LL << 40);
}
