#include "misc/fast_io.hpp"
#include "string/suffix_automaton.hpp"

int main() {
  FastInput in;
  FastOutput out;
  std::string s, t;
  in >> s >> t;
  auto [i, j, length] = SuffixAutomaton(s).longest_common(t);
  out << i << ' ' << i + length << ' ' << j << ' ' << j + length << '\n';
}
