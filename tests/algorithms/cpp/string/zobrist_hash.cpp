void run() {
  for (int round = 0; round < 400; ++round) {
    auto a = draw_vector<int>(6, -1, 2), b = draw_vector<int>(6, -1, 2);
    int l = draw(0, 3), r = l + draw(0, 3), k = draw(0, 6);
    ZobristHash first(a), second(b);
    bool same = std::is_permutation(a.begin() + l, a.begin() + r, b.begin());
    CHECK((first.multiset(l, r) == second.multiset(0, r - l)) == same);
    same = std::set<int>(a.begin(), a.begin() + r) == std::set<int>(b.begin(), b.begin() + k);
    CHECK((first.prefix_set(r) == second.prefix_set(k)) == same && first.multiset(0, 1) == zobrist_key(a[0]));
  }
}
