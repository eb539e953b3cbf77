void run() {
  for (int width : {1, 3, 20, 300}) {
    auto keys = draw_vector<long long>(width, LLONG_MIN, LLONG_MAX);
    keys.insert(keys.end(), {0, 1, 2, -1, LLONG_MIN, LLONG_MAX});
    IntegerMap<long long> table;
    std::map<long long, long long> model;
    for (int step = 0; step < 2000; ++step) {
      long long key = keys[draw(0, keys.size() - 1)];
      CHECK(table.contains(key) == (model.count(key) == 1));
      CHECK(table.get(key, -1) == (model.count(key) ? model[key] : -1));
      if (draw(0, 2)) CHECK((table[key] += step) == (model[key] += step));
      else CHECK(table.erase(key) == (model.erase(key) == 1));
      CHECK(table.size() == (int)model.size() && (table.find(key) != table.end()) == (model.count(key) == 1));
      if (step % 20 == 0) CHECK(std::distance(table.begin(), table.end()) == table.size());
      if (step % 700 == 699) table.reserve(step);
    }
    auto items = table.items();
    CHECK(items.size() == model.size() && model == std::map<long long, long long>(items.begin(), items.end()));
  }
  IntegerMap<int> memo;
  int& first = memo[0];
  for (int key = 1; key < 1000; ++key) memo[key] = key;
  first = 7;
  CHECK(memo.get(0) == 7);
  for (auto& [key, value] : memo) value = -key;
  const IntegerMap<int> copy = memo, moved = std::move(memo);
  int expected = 0;
  for (auto [key, value] : copy) CHECK(key == expected++ && value == -key && moved.find(key)->second == value);
  CHECK(expected == 1000 && memo.empty());
  for (int key = 0; key < 20; ++key) CHECK(++memo[key] == 1 && memo.erase(key) && !memo.count(key));
  memo = copy;
  CHECK(memo.size() == 1000);
  memo.clear();
  CHECK(memo.begin() == memo.end() && sizeof(memo) <= 64);
}
