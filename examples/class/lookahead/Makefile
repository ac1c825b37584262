lookahead: main.c feedback.c feedback.h
	$(CC) -O2 -o $@ main.c feedback.c -lm
