#include "data_structure/persistent_array.hpp"
#include "misc/fast_io.hpp"

struct Queue {
  int version, front, back;
};

int main() {
  FastInput in;
  FastOutput out;
  int queries = in.read();
  PersistentArray<int> items(queries);
  std::vector<Queue> queues(1);
  while (queries--) {
    int kind = in.read();
    Queue queue = queues[in.read() + 1];
    if (kind == 0) queue.version = items.set(queue.version, queue.back++, in.read());
    else out << items.get(queue.version, queue.front++) << '\n';
    queues.push_back(queue);
  }
}
