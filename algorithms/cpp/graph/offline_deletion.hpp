// Lets a structure that can only add and undo delete too, offline (segment tree over time).
// Also: segment_tree_over_time, segment_tree_on_queries, offline_erase
// Complexity: O(log q) calls of add and undo for each insertion
// Rare: yes
//
// OfflineDeletion<Item>(): records the changes of a multiset, and queries between them. Items need <.
//   insert(item), erase(item): one copy. What is erased must be present.
//   query(): marks this moment, and returns its index, counting from 0.
//   run(add, undo, answer): calls answer(index) for each query in order, when add(item) has been called for just
//     the items present then. undo(item) takes back the latest add.
//
// Example:
//   OfflineDeletion<int> history;
//   history.insert(5), history.query(), history.erase(5), history.query();
//   int sum = 0, sums[2];
//   history.run([&](int x) { sum += x; }, [&](int x) { sum -= x; }, [&](int i) { sums[i] = sum; });
//   assert(sums[0] == 5 && sums[1] == 0);
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <map>
#include <vector>

template <class Item> class OfflineDeletion {
 public:
  void insert(const Item& item) {
    present.emplace(item, spans.size());
    spans.push_back({item, queries, INT32_MAX});
  }
  void erase(const Item& item) {
    auto found = present.find(item);
    assert(found != present.end() && "the item is not present");
    spans[found->second].r = queries;
    present.erase(found);
  }
  int query() { return queries++; }
  template <class Add, class Undo, class Answer> void run(Add add, Undo undo, Answer answer) const {
    auto visit = [&](auto& self, int l, int r, const std::vector<const Span*>& candidates) -> void {
      std::vector<const Span*> whole, partial;
      for (const Span* span : candidates) {
        if (span->l <= l && r <= span->r) whole.push_back(span);
        else if (std::max(l, span->l) < std::min(r, span->r)) partial.push_back(span);
      }
      for (const Span* span : whole) add(span->item);
      if (r - l == 1) {
        answer(l);
      } else {
        self(self, l, (l + r) / 2, partial);
        self(self, (l + r) / 2, r, partial);
      }
      for (; !whole.empty(); whole.pop_back()) undo(whole.back()->item);
    };
    std::vector<const Span*> everything;
    for (const Span& span : spans) everything.push_back(&span);
    if (queries > 0) visit(visit, 0, queries, everything);
  }

 private:
  struct Span {
    Item item;
    int l, r;  // The queries that see it.
  };
  std::vector<Span> spans;
  std::multimap<Item, int> present;
  int queries = 0;
};
