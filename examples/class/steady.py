"""Builds a code digit by digit, and backs up as soon as it cannot fit the feedback."""

import random


def could_fit(start, move):
    guess, right, wrong = move
    left = 6 - len(start)
    exact = sum(a == b for a, b in zip(start, guess))
    shared = sum(min(start.count(digit), guess.count(digit)) for digit in set(start))
    return exact <= right <= exact + left and shared <= right + wrong <= shared + left


def complete(start, moves):
    if not all(could_fit(start, move) for move in moves):
        return None
    if len(start) == 6:
        return start
    for digit in random.sample("0123456789", 10):
        code = complete(start + digit, moves)
        if code:
            return code
    return None


moves = []
while True:
    guess = complete("", moves)
    print("My guess is", guess)
    right, wrong = map(int, input("Right and misplaced? ").split())
    if right == 6:
        break
    moves.append((guess, right, wrong))
