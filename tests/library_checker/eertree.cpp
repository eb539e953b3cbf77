#include "misc/fast_io.hpp"
#include "string/eertree.hpp"

int main() {
  FastInput in;
  FastOutput out;
  auto s = in.read<std::string>();
  Eertree tree(s);
  out << tree.size() - 2 << '\n';
  for (int node = 2; node < tree.size(); ++node) out << tree.parent(node) - 1 << ' ' << tree.link(node) - 1 << '\n';
  std::vector<int> longest;
  for (int i = 0; i < (int)s.size(); ++i) longest.push_back(tree.longest_at(i) - 1);
  out << longest << '\n';
}
