void run() {
  for (int round = 0; round < 40; ++round) {
    int k = draw(0, 5);
    TopKSum<int32_t> items(k, round % 2);
    std::vector<int32_t> model;
    for (int step = 0; step < 60; ++step) {
      int32_t x = draw(-4, 4) * 500000000;
      auto at = std::find(model.begin(), model.end(), x);
      if (step % 10 == 9) items.set_k(k = draw(0, 8));
      if (draw(0, 1)) {
        items.add(x), model.push_back(x);
      } else {
        CHECK(items.discard(x) == (at != model.end()));
        if (at != model.end()) model.erase(at);
      }
      std::sort(model.begin(), model.end());
      if (round % 2 == 0) std::reverse(model.begin(), model.end());
      auto cut = model.begin() + std::min<int>(k, model.size());
      CHECK(items.sum() == std::accumulate(model.begin(), cut, 0LL) && items.size() == (int)model.size());
      CHECK(items.rest_sum() == std::accumulate(cut, model.end(), 0LL));
      CHECK((cut == model.begin() || items.kth() == cut[-1]) && (cut == model.end() || items.next() == *cut));
    }
  }
}
