// Merges two containers by moving the items of the smaller one.
// Also: merge_technique, weighted_union_heuristic, merge_sets
// Complexity: O(n log n) moves over all merges of n items
//
// merge_small_to_large(into, from, combine = std::plus): leaves all items in `into`, and `from` empty. For sets,
//   vectors (whose order is lost), priority queues and maps. A key of both maps gets combine(into's, from's).
//
// Example:
//   std::map<int, int> into = {{1, 1}}, from = {{1, 2}, {5, 1}};
//   merge_small_to_large(into, from);
//   assert(into.size() == 2 && into[1] == 3 && from.empty());
#pragma once
#include <functional>
#include <map>
#include <type_traits>
#include <utility>

namespace small_to_large_detail {
template <class T, class = void> constexpr bool is_map = false;
template <class T> constexpr bool is_map<T, std::void_t<typename T::mapped_type>> = true;
template <class T, class = void> constexpr bool is_heap = false;
template <class T> constexpr bool is_heap<T, std::void_t<decltype(std::declval<T>().top())>> = true;
}  // namespace small_to_large_detail

template <class Container, class Combine = std::plus<>>
void merge_small_to_large(Container& into, Container& from, [[maybe_unused]] Combine combine = Combine()) {
  if (&into == &from) return;
  bool swapped = into.size() < from.size();
  if (swapped) into.swap(from);
  if constexpr (small_to_large_detail::is_map<Container>) {
    for (auto& [key, value] : from) {
      auto [place, is_new] = into.try_emplace(key, std::move(value));
      if (!is_new) place->second = swapped ? combine(value, place->second) : combine(place->second, value);
    }
  } else if constexpr (small_to_large_detail::is_heap<Container>) {
    for (; !from.empty(); from.pop()) into.push(from.top());
  } else {
    for (auto&& item : from) into.insert(into.end(), std::move(item));
  }
  if constexpr (!small_to_large_detail::is_heap<Container>) from.clear();
}
