void run() {
  for (int n : {0, 1, 63, 64, 65, 128, 4031, 4032, 4095, 4096, 4097, 262143, 262144}) {
    std::set<int> model = {-1, n};
    for (int i = n % 2 * 20; i > 0; --i) model.insert({(int)draw(0, n), n - 1});
    auto has = [&](int x) { return model.count(x); };
    IntegerSet members = n % 2 ? IntegerSet(n, has) : IntegerSet(n);
    for (int step = 0; step < 400; ++step) {
      int x = step % 9 == 0 ? draw(-2, 2) : step % 9 == 1 ? n + draw(-2, 70) : draw(0, n);
      CHECK(members.contains(x) == (0 <= x && x < n && model.count(x)));
      int above = *model.lower_bound(std::clamp<int>(x, 0, n));
      int below = *std::prev(model.upper_bound(std::clamp<int>(x, -1, n - 1)));
      CHECK(members.next(x) == above && members.prev(x) == below);
      if (draw(0, 2) && above < n) members.erase(above), model.erase(above);
      else if (0 <= x && x < n) members.insert(x), model.insert(x), CHECK(members.contains(x));
    }
  }
}
