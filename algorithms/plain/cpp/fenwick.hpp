// A Fenwick tree in its textbook form, to read and change.
//
// PlainFenwick(n): n zeros. add(i, x) adds x to item i, prefix(r) is the sum of [0, r), and sum(l, r) that of [l, r).
#pragma once
#include <vector>

struct PlainFenwick {
  int n;
  std::vector<long long> tree;  // tree[i] is the sum of [i - (i & -i), i).
  explicit PlainFenwick(int length) : n(length), tree(n + 1) {}
  void add(int i, long long x) {
    for (++i; i <= n; i += i & -i) tree[i] += x;
  }
  long long prefix(int r) const {
    long long total = 0;
    for (; r > 0; r -= r & -r) total += tree[r];
    return total;
  }
  long long sum(int l, int r) const { return prefix(r) - prefix(l); }
};
