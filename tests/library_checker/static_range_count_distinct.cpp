#include "data_structure/hash_map.hpp"
#include "data_structure/wavelet_matrix.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  IntegerMap<int> latest;
  std::vector<int> previous(n);
  for (int i = 0; i < n; ++i) {
    int x = in.read();
    previous[i] = latest.get(x, -1);
    latest[x] = i;
  }
  WaveletMatrix items(previous);
  while (queries--) {
    int l = in.read(), r = in.read();
    out << items.count_less(l, r, l) << '\n';
  }
}
