// Plays the judge: cout talks to the solution, and cin hears it. A failed check refuses it with that message.
#include <bits/stdc++.h>
using namespace std;

void check(bool holds, const string& fault) {
  if (!holds) {
    cerr << fault << endl;
    exit(1);
  }
}

int main(int, char** paths) {
  ifstream input(paths[1]);  // A case's input holds the judge's secret. With no cases it is empty.

  // Put the problem's own game in place of this one: "? x" asks about a number up to n, and "! x" names it.
  long long n = 100, secret = random_device()() % n + 1;
  if (!(input >> ws).eof() && !(input >> n >> secret)) {
    cerr << "the case must hold n and the secret" << endl;
    return 3;  // This status blames the interactor, and not the solution.
  }
  cout << n << endl;
  for (int turn = 0; turn < 30; turn++) {
    string kind;
    long long x;
    check(bool(cin >> kind), "the solution stopped early");
    check(kind == "?" || kind == "!", "expected ? or !, got " + kind);
    check(cin >> x && 1 <= x && x <= n, "expected a number from 1 to " + to_string(n));
    if (kind == "!") {
      check(x == secret, "the secret was " + to_string(secret));
      return 0;
    }
    cout << (secret < x ? "<" : secret > x ? ">" : "=") << endl;
  }
  check(false, "too many questions");
}
