// Prints the peak kilobytes of 500,000 maps of one key: IntegerMap's, or std::map's. Needs Linux.
#include <sys/resource.h>

#include <cstdio>
#include <map>
#include <string>

#include "data_structure/hash_map.hpp"

template <class Map> void measure() {
  std::vector<Map> maps(500000);
  long long key = 0;
  for (Map& map : maps) ++map[++key];
  rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  std::printf("%ld\n", usage.ru_maxrss);
}

int main(int, char** argv) {
  if (argv[1] == std::string("IntegerMap")) measure<IntegerMap<int>>();
  else measure<std::map<long long, int>>();
}
