#include "misc/fast_io.hpp"
#include "string/aho_corasick.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  std::vector<std::string> patterns(n);
  in >> patterns;
  AhoCorasick<> automaton(patterns);
  out << automaton.size() << '\n';
  for (int v = 1; v < automaton.size(); ++v) out << automaton.parent(v) << ' ' << automaton.link(v) << '\n';
  for (int k = 0; k < n; ++k) out << automaton.state_of(k) << " \n"[k + 1 == n];
}
