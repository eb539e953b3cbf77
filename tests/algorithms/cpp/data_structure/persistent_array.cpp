void run() {
  for (long long n : {1LL, 4LL, 5LL, 16LL, 17LL, LLONG_MAX}) {
    PersistentArray items(n, -1);
    std::vector<std::map<long long, long long>> models(1);
    auto places = draw_vector<long long>(12, 0, n - 1);
    places[0] = 0, places[1] = n - 1;
    for (int step = 0; step < 60; ++step) {
      int version = draw(step / 2, step);
      auto model = models[version];
      for (long long i : places) CHECK(items.get(version, i) == (model.count(i) ? model[i] : -1));
      long long i = places[draw(0, 11)];
      CHECK(items.set(version, i, model[i] = draw(0, 1e18)) == step + 1);
      models.push_back(model);
    }
  }
  CHECK(PersistentArray(2, 0.5).get(0, 1) == 0.5);
}
