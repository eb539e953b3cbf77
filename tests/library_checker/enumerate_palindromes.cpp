#include "misc/fast_io.hpp"
#include "string/manacher.hpp"

int main() {
  FastInput in;
  FastOutput out;
  out << Manacher(in.read<std::string>()).lengths << '\n';
}
