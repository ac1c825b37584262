"""A whole bot is one function. Get its exact score, and then try to beat it:

    npx mastermind bot my_bot.py
    npx mastermind bot my_bot.py --name MyBot --url http://localhost:8787

history lists this game's moves, such as [("1122", 1, 0)]: a guess, how many of its symbols are
right, and how many more are in the wrong place. rules has length, symbols and repeats.
"""


def choose(history, rules):
    """The first code that is still possible. Is there a better one to pick?"""
    return next(still_possible(history, rules))


def still_possible(history, rules, start=""):
    """Every code that fits all the feedback, built a symbol at a time."""
    if len(start) == rules.length:
        yield start
        return
    for symbol in rules.symbols:
        if rules.repeats or symbol not in start:
            if all(can_fit(start + symbol, *move) for move in history):
                yield from still_possible(history, rules, start + symbol)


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
