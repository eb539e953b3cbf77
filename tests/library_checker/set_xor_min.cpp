#include "data_structure/binary_trie.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  BinaryTrie<30> numbers;
  for (int queries = in.read(); queries--;) {
    int kind = in.read(), x = in.read();
    if (kind == 0 && numbers.count(x) == 0) numbers.insert(x);
    if (kind == 1) numbers.erase(x);
    if (kind == 2) out << numbers.min_xor(x) << '\n';
  }
}
