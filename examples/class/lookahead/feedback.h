/* Ten for each digit in the right place, and one for each that is misplaced. */
int feedback(int secret, int guess);
