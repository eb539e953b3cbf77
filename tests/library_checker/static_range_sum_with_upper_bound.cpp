#include "data_structure/wavelet_sums.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<int> values(n);
  in >> values;
  WaveletSums items(values);
  while (queries--) {
    int l = in.read(), r = in.read(), count = items.count_less(l, r, in.read() + 1);
    out << count << ' ' << items.sum_smallest(l, r, count) << '\n';
  }
}
