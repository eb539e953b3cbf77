// A set of indices in [0, n) that also picks a random member, all in O(1).
// Also: random_set, sparse_set, indexed_pool, random_choice_set
// Complexity: O(n) to build, O(1) per operation
// Rare: yes
//
// IndexSet(n): an empty set. A range-for visits the members in no fixed order, and must not change the set.
//   insert(i), erase(i): whether the set changed.
//   contains(i), size(), empty(): as in std::set.
//   choice(random): a random member of a set that is not empty. random is a FastRandom or a std::mt19937.
//   set[k]: the member at place k, in [0, size()). Erasing moves the last member to the place that is freed.
//   clear(): removes all the members, in O(1) for each.
//
// Example:
//   IndexSet vacant(10);
//   vacant.insert(3), vacant.insert(7), vacant.erase(3);
//   std::mt19937 random(1);
//   assert(vacant.choice(random) == 7 && !vacant.contains(3));
#pragma once
#include <cassert>
#include <cstdint>
#include <vector>

struct IndexSet {
  std::vector<int32_t> members, place;  // members[place[i]] is i, and place[i] is -1 outside the set.

  explicit IndexSet(int n = 0) : place(n, -1) {}
  int size() const { return (int)members.size(); }
  bool empty() const { return members.empty(); }
  bool contains(int i) const { return 0 <= i && i < (int)place.size() && place[i] != -1; }
  int operator[](int k) const { return members.at(k); }
  auto begin() const { return members.begin(); }
  auto end() const { return members.end(); }

  bool insert(int i) {
    assert(0 <= i && i < (int)place.size());
    if (contains(i)) return false;
    place[i] = size();
    members.push_back(i);
    return true;
  }

  bool erase(int i) {
    if (!contains(i)) return false;
    members[place[i]] = members.back();
    place[members.back()] = place[i];
    members.pop_back();
    place[i] = -1;
    return true;
  }

  void clear() {
    for (int i : members) place[i] = -1;
    members.clear();
  }

  template <class Random> int choice(Random& random) const {
    assert(!empty());
    return members[(uint32_t)random() % (uint32_t)size()];
  }
};
