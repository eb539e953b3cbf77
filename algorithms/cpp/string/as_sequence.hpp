// Lets a function take a string literal, a char buffer, a string or a vector alike.
// Also: sequence_view
// Complexity: O(1); O(n) to find the end of a char buffer
// Rare: yes
//
// as_sequence(s): a string_view of a literal or char buffer, up to its first NUL; anything else as it is.
// SequenceItem<Seq>: the type of its items.
// OwnedSequence<Seq>: a string for characters, otherwise a vector.
//
// Example:
//   assert(as_sequence("abc").size() == 3 && as_sequence(std::vector<int>{1, 2}).size() == 2);
#pragma once
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

inline std::string_view as_sequence(const char* s) { return s; }
template <class Seq, class = typename Seq::value_type> const Seq& as_sequence(const Seq& s) { return s; }

template <class Seq> using SequenceItem = typename std::decay_t<decltype(as_sequence(std::declval<Seq>()))>::value_type;

template <class Seq>
using OwnedSequence =
    std::conditional_t<std::is_same_v<SequenceItem<Seq>, char>, std::string, std::vector<SequenceItem<Seq>>>;
