// Lets generic code take any modint: ours, the AtCoder Library's, or your own.
// Also: modint_traits, acl_modint
// Complexity: O(1)
// Rare: yes
//
// modulus_of<Mint>(): the modulus of a type that has val().
// is_word_modint<T>: whether T is a modint of 32 bits with val() and raw(x), as ours and the AtCoder Library's are.
//
// Example:
//   assert(!is_word_modint<long long> && !is_word_modint<float>);
#pragma once
#include <type_traits>

template <class Mint> long long modulus_of() { return Mint(-1).val() + 1LL; }

template <class T, class = void> constexpr bool is_word_modint = false;
template <class T> constexpr bool is_word_modint<T, std::void_t<decltype(T::raw(0).val())>> = sizeof(T) == 4;
