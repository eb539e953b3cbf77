#include "data_structure/integer_set.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  IntegerSet members(n, [&](int) { return in.read<char>() == '1'; });
  while (queries--) {
    int kind = in.read(), x = in.read();
    if (kind == 0) members.insert(x);
    if (kind == 1) members.erase(x);
    if (kind == 2) out << members.contains(x) << '\n';
    if (kind == 3) out << (members.next(x) < n ? members.next(x) : -1) << '\n';
    if (kind == 4) out << members.prev(x) << '\n';
  }
}
