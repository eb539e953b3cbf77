#include "data_structure/wavelet_matrix.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<int> values(n);
  in >> values;
  WaveletMatrix items(values);
  while (queries--) {
    int l = in.read(), r = in.read(), x = in.read();
    out << items.count(l, r, x) << '\n';
  }
}
