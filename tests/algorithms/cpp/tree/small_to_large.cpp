void run() {
  for (int round = 0; round < 100; ++round) {
    std::vector<int> lists[2] = {draw_vector<int>(draw(0, 8), 0, 9), draw_vector<int>(draw(0, 8), 0, 9)}, both;
    std::set<int> sets[2];
    std::priority_queue<int> heaps[2];
    std::map<int, std::string> words[2], joined;
    std::unordered_map<int, int> counts[2], total;
    for (int side : {0, 1})
      for (int x : lists[side]) {
        both.push_back(x), sets[side].insert(x), heaps[side].push(x), ++counts[side][x], ++total[x];
        words[side][x] += char('a' + side), joined[x] += char('a' + side);
      }
    merge_small_to_large(lists[0], lists[1]);
    merge_small_to_large(sets[0], sets[1]);
    merge_small_to_large(heaps[0], heaps[1]);
    merge_small_to_large(counts[0], counts[1]);
    merge_small_to_large(words[0], words[1], [](std::string a, std::string b) { return a + b; });
    merge_small_to_large(sets[0], sets[0]);
    CHECK(lists[1].empty() && sets[1].empty() && heaps[1].empty() && counts[1].empty() && words[1].empty());
    CHECK(sets[0] == std::set<int>(both.begin(), both.end()) && counts[0] == total && words[0] == joined);
    CHECK(std::is_permutation(both.begin(), both.end(), lists[0].begin(), lists[0].end()));
    for (std::sort(both.begin(), both.end()); !both.empty(); both.pop_back(), heaps[0].pop())
      CHECK(heaps[0].top() == both.back());
  }
}
