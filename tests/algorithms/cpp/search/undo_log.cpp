void run() {
  std::vector<std::string> items(5, "start"), expected = items, committed = items;
  UndoLog<std::string> changes;
  for (int step = 0; step < 2000; ++step) {
    int kind = draw(0, 7), i = draw(0, 4), j = draw(0, 4);
    if (kind == 0) changes.commit(), committed = expected;
    else if (kind == 1) changes.rollback(), expected = committed;
    else if (kind < 5) changes.swap(items[i], items[j]), expected[i].swap(expected[j]);
    else changes.set(items[i], expected[i] = std::to_string(step));
    CHECK(items == expected);
  }
}
