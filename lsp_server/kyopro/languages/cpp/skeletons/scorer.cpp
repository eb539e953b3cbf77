// Scores one output by printing "Score = N". A failed check refuses the output with that message.
#include <bits/stdc++.h>
using namespace std;

void check(bool holds, const string& fault) {
  if (!holds) {
    cerr << fault << endl;
    exit(1);
  }
}

int main(int, char** paths) {
  ifstream input(paths[1]), output(paths[2]);

  // Put the problem's own conditions and score in place of these.
  long long score = 0;
  for (string word; output >> word;) score++;
  check(score > 0, "the output is empty");
  cout << "Score = " << score << endl;
}
