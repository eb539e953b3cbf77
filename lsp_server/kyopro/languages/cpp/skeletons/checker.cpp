// Judges one output. Returning 0 accepts it, and a failed check refuses it with that message.
#include <bits/stdc++.h>
using namespace std;

void check(bool holds, const string& fault) {
  if (!holds) {
    cerr << fault << endl;
    exit(1);
  }
}

int main(int, char** paths) {
  ifstream input(paths[1]), output(paths[2]), expected(paths[3]);

  // Put the problem's own conditions in place of these.
  string wanted, printed;
  while (expected >> wanted) check(output >> printed && printed == wanted, "expected " + wanted);
  check(!(output >> printed), "the output is too long");
}
