#include "math/squarefree_count.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  out << count_squarefree(in.read<long long>()) << '\n';
}
