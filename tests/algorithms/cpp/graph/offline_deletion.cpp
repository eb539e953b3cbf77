void run() {
  for (int round = 0; round < 100; ++round) {
    OfflineDeletion<int> history;
    std::multiset<int> present;
    std::vector<std::multiset<int>> expected, found;
    for (int step = draw(0, 40); step > 0; --step) {
      int kind = draw(0, 2), item = draw(0, 3);
      if (kind == 0) history.insert(item), present.insert(item);
      if (kind == 1 && present.count(item)) history.erase(item), present.erase(present.find(item));
      if (kind == 2) CHECK(history.query() == (int)expected.size()), expected.push_back(present);
    }
    std::vector<int> stack;
    history.run([&](int item) { stack.push_back(item); },
                [&](int item) { CHECK(stack.back() == item), stack.pop_back(); },
                [&](int i) { CHECK(i == (int)found.size()), found.emplace_back(stack.begin(), stack.end()); });
    CHECK(found == expected && stack.empty());
  }
}
