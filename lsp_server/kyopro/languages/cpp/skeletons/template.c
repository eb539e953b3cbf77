#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef long long ll;
#define rep(i,n) for (int i = 0; i < (n); ++i)

int main(void) {

  return 0;
}
