#include "misc/fast_io.hpp"
#include "string/z_function.hpp"

int main() {
  FastInput in;
  FastOutput out;
  out << z_function(in.read<std::string>()) << '\n';
}
