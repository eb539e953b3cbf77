#include <deque>

#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  std::deque<int> items;
  for (int queries = in.read(); queries--;) {
    int kind = in.read();
    if (kind == 0) items.push_front(in.read());
    if (kind == 1) items.push_back(in.read());
    if (kind == 2) items.pop_front();
    if (kind == 3) items.pop_back();
    if (kind == 4) out << items[in.read()] << '\n';
  }
}
