#include "feedback.h"

int feedback(int secret, int guess) {
  int surplus[10] = {0}, right = 0, wrong = 0;
  for (int place = 0; place < 6; place++, secret /= 10, guess /= 10) {
    if (secret % 10 == guess % 10) {
      right++;
      continue;
    }
    wrong += surplus[secret % 10]++ < 0;
    wrong += surplus[guess % 10]-- > 0;
  }
  return 10 * right + wrong;
}
