#include "misc/fast_io.hpp"
#include "polynomial/wildcard_matching.hpp"

int main() {
  FastInput in;
  FastOutput out;
  std::string text, pattern;
  in >> text >> pattern;
  std::string fits(text.size() - pattern.size() + 1, '0');
  for (int i : wildcard_matches(text, pattern, '*')) fits[i] = '1';
  out << fits << '\n';
}
