// Buffered input and output, several times as fast as cin and cout. Not for interactive problems.
// Also: fastio, fast_input, fast_output, scanner, printer
// Complexity: O(1) per character
//
// FastInput(file = stdin): reads ahead, so nothing else may read the file.
//   in >> x: skips white space and reads an integer of any width, a char, a word (string), a
//     floating-point number, a ModInt, a pair, or every item of a vector or array.
//   read<T>(): the next T, by default an int.
//   bool(in): false once a read has found no value.
// FastOutput(file = stdout): writes when it is full and when it is destroyed. exit() does not
//   destroy a local one.
//   out << x: writes an integer, a char, a string, a floating-point number, a ModInt, or the items
//     of a pair, vector or array with spaces between them.
//   precision: the digits after the decimal point, at first 12.
//   flush(): writes now.
//
// Example:
//   std::FILE* file = std::tmpfile();  // A solution just says `FastInput in; FastOutput out;`.
//   FastOutput(file) << -12 << " apples\n";
//   std::rewind(file);
//   FastInput in(file);
//   assert(in.read() == -12 && in.read<std::string>() == "apples");
//   std::fclose(file);
#pragma once
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

// Both classes handle eight digits at a time, one in each byte of a little-endian word.
// On millions of long numbers they take a fifth of the time of untied streams.
class FastInput {
 public:
  explicit FastInput(std::FILE* source = stdin) : file(source) { buffer[0] = 0; }
  FastInput(const FastInput&) = delete;
  explicit operator bool() const { return good; }

  template <class T = int> T read() {
    T x{};
    *this >> x;
    return x;
  }

  template <class T, class = std::enable_if_t<!std::is_class_v<T>>> FastInput& operator>>(T& x) {
    if constexpr (std::is_floating_point_v<T>) x = T(std::strtold(read<std::string>().c_str(), nullptr));
    else x = T(integer<std::conditional_t<(sizeof(T) > 8), T, uint64_t>>());
    return *this;
  }
  FastInput& operator>>(char& c) {
    if ((uint8_t)*at > ' ' || skip_space()) c = *at++;
    return *this;
  }
  FastInput& operator>>(std::string& word) {
    word.clear();
    if (!skip_space()) return *this;
    do {
      char* stop = at;
      while (!has_space(stop)) stop += 8;
      while ((uint8_t)*stop > ' ') ++stop;
      word.append(at, stop - at);
      at = stop;
    } while (at == end && refill());
    return *this;
  }
  template <class A, class B> FastInput& operator>>(std::pair<A, B>& p) { return *this >> p.first >> p.second; }
  template <class T> FastInput& operator>>(std::vector<T>& items) { return each(items); }
  template <class T, std::size_t Size> FastInput& operator>>(std::array<T, Size>& items) { return each(items); }

 private:
  static constexpr int32_t capacity = 1 << 16, longest_number = 64;
  std::FILE* file;
  char buffer[capacity + 8], *at = buffer, *end = buffer;  // *end is NUL.
  bool good = true;

  template <class Items> FastInput& each(Items& items) {
    for (auto& item : items) *this >> item;
    return *this;
  }

  // Whether one of eight bytes is at most ' '. Subtracting '!' from such a byte sets its top bit.
  static bool has_space(const char* bytes) {
    uint64_t word;
    std::memcpy(&word, bytes, 8);
    return (word - 0x2121212121212121) & ~word & 0x8080808080808080;
  }

  bool refill() {
    std::size_t kept = end - at, added = 0;
    std::memmove(buffer, at, kept);
    if (!std::feof(file)) added = std::fread(buffer + kept, 1, capacity - kept, file);
    at = buffer, end = buffer + kept + added;
    std::memset(end, 0, 8);
    return added > 0;
  }

  // Moves to the next token. A whole number then lies in the buffer.
  bool skip_space() {
    for (;; ++at) {
      if (end - at < longest_number && !refill() && at == end) return good = false;
      if ((uint8_t)*at > ' ') return true;
    }
  }

  template <class T> T integer() {
    static constexpr uint32_t power[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000};
    if (end - at >= longest_number && (uint8_t)at[0] <= ' ' && (uint8_t)at[1] > ' ') ++at;  // The usual case.
    else if (!skip_space()) return 0;
    char* p = at;
    T sign = 1, value = 0;
    if (*p < '0') sign = *p == '-' ? T(-1) : T(1), p += *p == '-' || *p == '+';
    if ((uint8_t)(*p - '0') > 9) return good = false;
    for (;;) {
      uint64_t word;
      std::memcpy(&word, p, 8);
      word ^= 0x3030303030303030;
      uint64_t others = (word | (word + 0x0606060606060606)) & 0xf0f0f0f0f0f0f0f0;
      uint32_t digits = others ? __builtin_ctzll(others) / 8 : 8;
      word = word << (32 - 4 * digits) << (32 - 4 * digits);
      word = (word * 10 + (word >> 8)) & 0x00ff00ff00ff00ff;
      word = (word * 100 + (word >> 16)) & 0x0000ffff0000ffff;
      value = value * power[digits] + sign * (uint32_t)(word * 10000 + (word >> 32));
      p += digits;
      if (others) break;
    }
    at = p;
    return value;
  }
};

class FastOutput {
 public:
  int32_t precision = 12;

  explicit FastOutput(std::FILE* target = stdout) : file(target) {}
  FastOutput(const FastOutput&) = delete;
  ~FastOutput() { flush(); }

  void flush() {
    std::fwrite(buffer, 1, at - buffer, file);
    std::fflush(file);
    at = buffer;
  }

  template <class T, class = std::enable_if_t<!std::is_class_v<T> && !std::is_pointer_v<T>>>
  FastOutput& operator<<(T x) {
    if constexpr (std::is_floating_point_v<T>) {
      std::string text(std::snprintf(nullptr, 0, "%.*Lf", precision, (long double)x), 0);
      std::snprintf(text.data(), text.size() + 1, "%.*Lf", precision, (long double)x);
      *this << text;
    } else {
      if (buffer + capacity - at < 64) flush();
      integer(+x);
    }
    return *this;
  }
  FastOutput& operator<<(char c) {
    if (at == buffer + capacity) flush();
    *at++ = c;
    return *this;
  }
  FastOutput& operator<<(std::string_view text) {
    while (!text.empty()) {
      if (at == buffer + capacity) flush();
      std::size_t count = text.copy(at, buffer + capacity - at);
      at += count;
      text.remove_prefix(count);
    }
    return *this;
  }
  template <class A, class B> FastOutput& operator<<(const std::pair<A, B>& p) {
    return *this << p.first << ' ' << p.second;
  }
  template <class T> FastOutput& operator<<(const std::vector<T>& items) { return each(items); }
  template <class T, std::size_t Size> FastOutput& operator<<(const std::array<T, Size>& items) { return each(items); }

 private:
  static constexpr int32_t capacity = 1 << 16, block = 100000000;
  std::FILE* file;
  char buffer[capacity], *at = buffer;

  template <class Items> FastOutput& each(const Items& items) {
    for (std::size_t i = 0; i < items.size(); ++i) (i ? *this << ' ' : *this) << items[i];
    return *this;
  }

  template <class T> void integer(T x) {
    bool negative = x < T();
    if (negative) *at++ = '-';
    T high = x / block;
    uint32_t low = (uint32_t)(negative ? -(x % block) : x % block);
    if (high) integer(negative ? -high : high);
    eight_digits(low, !high);
  }

  void eight_digits(uint32_t x, bool trim) {
    uint64_t word = x / 10000 | (uint64_t)(x % 10000) << 32;
    uint64_t high = word * 10486 >> 20 & 0x0000007f0000007f;  // Each half, divided by 100.
    word = high | (word - 100 * high) << 16;
    high = word * 103 >> 10 & 0x000f000f000f000f;  // Each quarter, divided by 10.
    word = high | (word - 10 * high) << 8;
    uint32_t zeros = trim ? __builtin_ctzll(word | 1ULL << 56) / 8 : 0;
    word = (word | 0x3030303030303030) >> 8 * zeros;
    std::memcpy(at, &word, 8);
    at += 8 - zeros;
  }
};

// For another library's modint. A type's own operators are more specific, and win over these.
template <class In, class T, class = std::enable_if_t<std::is_same_v<In, FastInput>, decltype(T().val())>>
In& operator>>(In& in, T& x) {
  x = T(in.template read<long long>());
  return in;
}

template <class Out, class T, class = std::enable_if_t<std::is_same_v<Out, FastOutput>, decltype(T().val())>>
Out& operator<<(Out& out, T x) {
  return out << x.val();
}
