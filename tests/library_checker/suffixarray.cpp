#include "misc/fast_io.hpp"
#include "string/suffix_array.hpp"

int main() {
  FastInput in;
  FastOutput out;
  out << sorted_suffixes(in.read<std::string>()) << '\n';
}
