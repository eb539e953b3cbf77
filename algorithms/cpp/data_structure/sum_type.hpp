// The type in which to add up items, so that sums of integers have 64 bits.
// Also: accumulator_type
// Complexity: none at run time
// Rare: yes
//
// SumType<T>: long long for an integer type of fewer than 64 bits, and otherwise T.
//
// Example:
//   assert(sizeof(SumType<short>) == 8);
#pragma once
#include <type_traits>

template <class T> using SumType = std::conditional_t<std::is_integral_v<T> && (sizeof(T) < 8), long long, T>;
