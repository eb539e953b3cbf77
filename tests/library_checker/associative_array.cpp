#include "data_structure/hash_map.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  IntegerMap<long long> values;
  for (int queries = in.read(); queries--;) {
    int kind = in.read();
    long long key = in.read<long long>();
    if (kind == 0) in >> values[key];
    else out << values.get(key) << '\n';
  }
}
