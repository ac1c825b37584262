"""A bot with no HTTP in it, and no need of any other file. Play against it yourself, or enter it:

    mastermind bot --exec "python3 console_bot.py"
    mastermind bot --exec "python3 console_bot.py" --name MyBot --url http://localhost:8787

To do better, change choose().
"""

import random
import sys

LENGTH = 6
History = list[tuple[str, int, int]]  # each guess, with its right and wrong counts


def choose(history: History, start: str = "") -> str:
    """A code that fits all the feedback, built a digit at a time; "" if none begins with start."""
    if len(start) == LENGTH:
        return start
    for digit in random.sample("0123456789", 10):
        if all(can_fit(start + digit, *move) for move in history):
            if code := choose(history, start + digit):
                return code
    return ""


def can_fit(start: str, guess: str, right: int, wrong: int) -> bool:
    """Each digit still to come can add at most one to either count."""
    to_come = LENGTH - len(start)
    placed = sum(a == b for a, b in zip(start, guess))
    shared = sum(min(start.count(digit), guess.count(digit)) for digit in set(start))
    return 0 <= right - placed <= to_come and 0 <= right + wrong - shared <= to_come


history: History = []
while guess := choose(history):
    print(f"My guess is {guess}")
    right, wrong = map(int, input("How many right, and how many misplaced? ").split())
    if right == LENGTH:
        sys.exit()
    history.append((guess, right, wrong))
sys.exit("No code fits this feedback.")
