// Disjoint sets in their textbook form, to read and change.
//
// PlainDsu(n): items 0..n-1, each in a group of its own. merge(a, b) is false if they were in one group already.
#pragma once
#include <utility>
#include <vector>

struct PlainDsu {
  std::vector<int> parent, group_size;
  explicit PlainDsu(int n) : parent(n), group_size(n, 1) {
    for (int i = 0; i < n; ++i) parent[i] = i;
  }
  int find(int x) {
    if (parent[x] == x) return x;
    return parent[x] = find(parent[x]);
  }
  bool merge(int a, int b) {
    a = find(a);
    b = find(b);
    if (a == b) return false;
    if (group_size[a] < group_size[b]) std::swap(a, b);
    parent[b] = a;  // From here on, a leads both groups.
    group_size[a] += group_size[b];
    return true;
  }
  bool same(int a, int b) { return find(a) == find(b); }
  int size(int x) { return group_size[find(x)]; }
};
