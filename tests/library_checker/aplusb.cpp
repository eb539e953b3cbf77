#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  out << in.read<long long>() + in.read<long long>() << '\n';
}
