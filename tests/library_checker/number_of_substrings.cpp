#include "misc/fast_io.hpp"
#include "string/suffix_array.hpp"

int main() {
  FastInput in;
  FastOutput out;
  auto s = in.read<std::string>();
  long long n = s.size(), count = n * (n + 1) / 2;
  for (int repeated : suffix_lcp(s, sorted_suffixes(s))) count -= repeated;
  out << count << '\n';
}
