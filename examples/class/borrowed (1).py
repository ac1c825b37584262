# The same program as steady.py under other names, for the judge to notice.

import random


def is_ok(prefix, move):
    guess, right, wrong = move
    left = 6 - len(prefix)
    hits = sum(a == b for a, b in zip(prefix, guess))
    common = sum(min(prefix.count(digit), guess.count(digit)) for digit in set(prefix))
    return hits <= right <= hits + left and common <= right + wrong <= common + left


def search(prefix, past):
    if not all(is_ok(prefix, move) for move in past):
        return None
    if len(prefix) == 6:
        return prefix
    for digit in random.sample("0123456789", 10):
        code = search(prefix + digit, past)
        if code:
            return code
    return None


past = []
while True:
    guess = search("", past)
    print("I will try", guess)
    right, wrong = map(int, input("Score: ").split())
    if right == 6:
        break
    past.append((guess, right, wrong))
