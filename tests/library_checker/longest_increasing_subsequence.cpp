#include "dp/longest_increasing_subsequence.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  std::vector<int> values(n);
  in >> values;
  std::vector<int> indices = lis_indices(values);
  out << indices.size() << '\n' << indices << '\n';
}
