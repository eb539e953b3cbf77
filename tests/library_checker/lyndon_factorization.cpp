#include "misc/fast_io.hpp"
#include "string/lyndon.hpp"

int main() {
  FastInput in;
  FastOutput out;
  out << lyndon_borders(in.read<std::string>()) << '\n';
}
