#include "data_structure/implicit_treap.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<int> values(n);
  in >> values;
  ImplicitTreap items(values, 0, std::plus<>());
  while (queries--) {
    int kind = in.read(), l = in.read(), r = in.read();
    if (kind == 0) items.reverse(l, r);
    else out << items.prod(l, r) << '\n';
  }
}
