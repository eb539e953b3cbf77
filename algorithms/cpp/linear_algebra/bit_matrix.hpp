// Matrices modulo 2, with 64 items in a word: products, rank, inverse and systems of XOR equations.
// Also: gf2_matrix, f2_matrix, matrix_mod_2, xor_gauss, xor_equations, binary_matrix
// Complexity: O(n^3 / 64)
//
// BitMatrix(height, width): all 0. BitMatrix(rows) takes a vector of strings of 0 and 1. Has * and ==.
//   height(), width(): its size.
//   get(i, j), set(i, j, bit = true): one item.
//   row(i): row i, as a string of 0 and 1.
//   pow(e): the e-th power of a square matrix, for e >= 0.
//   rank(): the rank. A square matrix has determinant 1 just when it is full.
//   inverse(): the inverse of a square matrix, or nullopt.
//   solve(b): nullopt if no x has a * x = b, a vector of 0 and 1. Otherwise `solution` is one such x, and adding
//     rows of the BitMatrix `kernel`, a basis, gives the others.
//   row_reduce(columns): brings the first columns to reduced row echelon form, in place.
//     Returns the column of each row's leading 1.
//
// Example:
//   BitMatrix a({"110", "011"});
//   auto found = a.solve({1, 1});
//   assert(a.rank() == 2 && found->solution == std::vector<int>({0, 1, 0}) && found->kernel.row(0) == "111");
#pragma once
#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

class BitMatrix {
 public:
  template <class Kernel> struct Solutions {  // a template, because BitMatrix is not yet complete
    std::vector<int> solution;
    Kernel kernel;
  };

  BitMatrix(int rows, int columns) : h(rows), w(columns), stride(((size_t)w + 127) / 128 * 2), words(h * stride) {}
  explicit BitMatrix(std::initializer_list<std::string> rows) : BitMatrix(std::vector<std::string>(rows)) {}
  explicit BitMatrix(const std::vector<std::string>& rows)
      : BitMatrix((int)rows.size(), rows.empty() ? 0 : (int)rows[0].size()) {
    for (int i = 0; i < h; ++i) {
      assert((int)rows[i].size() == w);
      for (int first = 0; first < w; first += 64) {
        uint64_t word = 0;
        for (int j = std::min<int>(first + 64, w) - 1; j >= first; --j) {
          assert(rows[i][j] == '0' || rows[i][j] == '1');
          word = 2 * word + (rows[i][j] - '0');
        }
        words[place(i, first)] = word;
      }
    }
  }

  int height() const { return h; }
  int width() const { return w; }
  bool get(int i, int j) const { return words[place(i, j)] >> j % 64 & 1; }
  void set(int i, int j, bool bit = true) { words[place(i, j)] ^= (uint64_t)(get(i, j) != bit) << j % 64; }
  std::string row(int i) const {
    std::string text(w, '0');
    for (int j = 0; j < w; ++j) text[j] += get(i, j);
    return text;
  }

  bool operator==(const BitMatrix& b) const { return h == b.h && w == b.w && words == b.words; }
  BitMatrix operator*(const BitMatrix& b) const {
    assert(w == b.h);
    BitMatrix c(h, b.w);
    for (int i = 0; i < h; ++i)
      for (int k = 0; k < w; ++k)
        if (get(i, k)) c.add_row(i, b, k, 0);
    return c;
  }
  BitMatrix pow(long long e) const {
    assert(h == w && e >= 0);
    BitMatrix result(h, h), base = *this;
    for (int i = 0; i < h; ++i) result.set(i, i);
    for (; e; e >>= 1) {
      if (e & 1) result = result * base;
      if (e > 1) base = base * base;
    }
    return result;
  }

  std::vector<int> row_reduce(int columns) { return eliminate(columns, true); }
  int rank() const { return (int)BitMatrix(*this).eliminate(w, false).size(); }

  std::optional<BitMatrix> inverse() const {
    assert(h == w);
    BitMatrix both = with_columns(h), result(h, h);
    for (int i = 0; i < h; ++i) both.set(i, w + i);
    if ((int)both.row_reduce(w).size() < h) return std::nullopt;
    for (int i = 0; i < h; ++i)
      for (int j = 0; j < w; ++j) result.set(i, j, both.get(i, w + j));
    return result;
  }

  template <class Bit = int> std::optional<Solutions<BitMatrix>> solve(const std::vector<Bit>& b) const {
    assert((int)b.size() == h);
    BitMatrix both = with_columns(1);
    for (int i = 0; i < h; ++i) {
      assert(b[i] == Bit(0) || b[i] == Bit(1));
      both.set(i, w, b[i] == Bit(1));
    }
    std::vector<int> pivots = both.row_reduce(w + 1);
    if (!pivots.empty() && pivots.back() == w) return std::nullopt;
    int count = (int)pivots.size();
    Solutions<BitMatrix> found{std::vector<int>(w), BitMatrix(w - count, w)};
    for (int i = 0; i < count; ++i) found.solution[pivots[i]] = both.get(i, w);
    for (int column = 0, k = 0; column < w; ++column) {
      if (std::binary_search(pivots.begin(), pivots.end(), column)) continue;
      for (int i = 0; i < count; ++i) found.kernel.set(k, pivots[i], both.get(i, column));
      found.kernel.set(k++, column);
    }
    return found;
  }

 private:
  int h, w;
  size_t stride;  // words in a row, an even number
  std::vector<uint64_t> words;

  size_t place(int i, int j) const {
    assert(0 <= i && i < h && 0 <= j && j < w);
    return i * stride + j / 64;
  }
  // Adds row k of b, which is 0 before that column, to row i. Pairs of words compile to vector instructions.
  void add_row(int i, const BitMatrix& b, int k, int column) {
    uint64_t* target = words.data() + i * stride;
    const uint64_t* source = b.words.data() + k * stride;
    for (size_t j = column / 128 * 2, end = stride; j < end; j += 2) {
      uint64_t low = target[j] ^ source[j], high = target[j + 1] ^ source[j + 1];
      target[j] = low;
      target[j + 1] = high;
    }
  }
  std::vector<int> eliminate(int columns, bool above_too) {
    std::vector<int> pivots;
    for (int column = 0, top = 0; column < columns && top < h; ++column) {
      int found = top;
      while (found < h && !get(found, column)) ++found;
      if (found == h) continue;
      if (found != top) add_row(top, *this, found, column);
      for (int i = above_too ? 0 : found; i < h; ++i)
        if (i != top && get(i, column)) add_row(i, *this, top, column);
      pivots.push_back(column);
      ++top;
    }
    return pivots;
  }
  BitMatrix with_columns(int more) const {
    BitMatrix wider(h, w + more);
    for (int i = 0; i < h; ++i) std::copy_n(words.data() + i * stride, stride, wider.words.data() + i * wider.stride);
    return wider;
  }
};
