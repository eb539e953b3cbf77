// Knuth-Morris-Pratt string search as textbook loops, to read and change.
//
// plain_kmp_table(s): for each i, the length of the longest proper prefix of s[0..i] that is also its suffix.
// plain_kmp_search(text, pattern): every start position of the pattern, which is not empty.
#pragma once
#include <string>
#include <vector>

std::vector<int> plain_kmp_table(const std::string& s) {
  int n = s.size();
  std::vector<int> border(n);
  for (int i = 1, k = 0; i < n; ++i) {
    while (k > 0 && s[i] != s[k]) k = border[k - 1];
    if (s[i] == s[k]) ++k;
    border[i] = k;
  }
  return border;
}

std::vector<int> plain_kmp_search(const std::string& text, const std::string& pattern) {
  int n = text.size(), m = pattern.size();
  std::vector<int> border = plain_kmp_table(pattern), starts;
  int k = 0;  // The number of the pattern's letters that match so far.
  for (int i = 0; i < n; ++i) {
    while (k == m || (k > 0 && text[i] != pattern[k])) k = border[k - 1];
    if (text[i] == pattern[k]) ++k;
    if (k == m) starts.push_back(i + 1 - m);
  }
  return starts;
}
