"""A program that prints guesses and reads feedback. Play against it yourself, or enter it:

    npx mastermind bot console_bot.py
    npx mastermind bot console_bot.py --name MyBot --url http://localhost:8787

To do better, change choose().
"""

import os
import random
import sys
from types import SimpleNamespace as Rules

# The command sets these to the rules of the game that it plays.
RULES = Rules(
    length=int(os.environ.get("MASTERMIND_LENGTH", 6)),
    symbols=os.environ.get("MASTERMIND_SYMBOLS", "0123456789"),
    repeats=os.environ.get("MASTERMIND_REPEATS") != "false",
)


def choose(history, rules, start=""):
    """Any code that fits all the feedback, built a symbol at a time."""
    if len(start) == rules.length:
        return start
    for symbol in random.sample(rules.symbols, len(rules.symbols)):
        if rules.repeats or symbol not in start:
            if all(can_fit(start + symbol, *move) for move in history):
                if code := choose(history, rules, start + symbol):
                    return code
    return None  # no code begins with start


def can_fit(start, guess, *feedback):
    """Whether a code that begins with start could give this guess its feedback."""
    to_come = len(guess) - len(start)
    if len(feedback) == 1:  # in colors, a peg for each place
        pegs = ("R" if a == b else "W" if a in start else "_" for a, b in zip(guess, start))
        return to_come > 0 or "".join(pegs) == feedback[0]
    right, wrong = feedback
    placed = sum(a == b for a, b in zip(start, guess))
    shared = sum(min(start.count(symbol), guess.count(symbol)) for symbol in set(start))
    # Each symbol still to come can add at most one to either count.
    return 0 <= right - placed <= to_come and 0 <= right + wrong - shared <= to_come


def feedback_in(reply):
    """(2, 1) from the reply "2 1", or ("RW_R",) from the pegs of colors."""
    words = reply.split()
    return (int(words[0]), int(words[1])) if words[0].isdigit() else (words[0],)


def is_win(guess, feedback):
    return feedback[0] in (len(guess), "R" * len(guess))


history = []
while guess := choose(history, RULES):
    print(f"My guess is {guess}")
    feedback = feedback_in(input("How many right, and how many misplaced? "))
    if is_win(guess, feedback):
        sys.exit()
    history.append((guess, *feedback))
sys.exit("No code fits this feedback.")
