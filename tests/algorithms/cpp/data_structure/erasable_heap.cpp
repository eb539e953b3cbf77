void run() {
  ErasableMinHeap<int> low;
  ErasableMaxHeap<int> high;
  std::multiset<int> model;
  for (int step = 0; step < 3000; ++step) {
    int kind = model.empty() ? 0 : draw(0, 5), x = draw(0, 12);
    if (kind < 3) {
      low.push(x), high.push(x), model.insert(x);
    } else {
      x = kind == 3 ? *model.begin() : *std::next(model.begin(), draw(0, model.size() - 1));
      kind == 3 ? low.pop() : low.erase(x);
      high.erase(x), model.erase(model.find(x));
    }
    CHECK(low.size() == (int)model.size() && high.empty() == model.empty());
    if (!model.empty()) CHECK(low.top() == *model.begin() && high.top() == *model.rbegin());
  }
}
