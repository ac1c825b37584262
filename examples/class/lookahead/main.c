/* Of some codes that still fit, plays the one whose feedback would tell the most. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "feedback.h"

static int codes[1000000], count = 1000000;

static double doubt_after(int guess) {
  int groups[61] = {0};
  for (int i = 0; i < count; i += count / 2000 + 1) groups[feedback(codes[i], guess)]++;
  double doubt = 0;
  for (int i = 0; i < 60; i++) doubt += groups[i] * log(groups[i] + 1);
  return doubt;
}

static int choose(void) {
  int best = codes[0];
  double least = INFINITY;
  for (int tries = 0; tries < 200; tries++) {
    int guess = codes[rand() % count];
    double doubt = doubt_after(guess);
    if (doubt < least) least = doubt, best = guess;
  }
  return best;
}

int main(void) {
  for (int i = 0; i < count; i++) codes[i] = i;
  for (int guess = 112234; count > 0; guess = choose()) {
    int right, wrong, kept = 0;
    printf("%d codes left. I guess %06d\n", count, guess);
    if (scanf("%d %d", &right, &wrong) != 2 || right == 6) return 0;
    for (int i = 0; i < count; i++) {
      if (feedback(codes[i], guess) == 10 * right + wrong) codes[kept++] = codes[i];
    }
    if (!(count = kept)) return 1;
  }
}
