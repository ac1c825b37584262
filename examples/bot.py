"""A starter bot that calls the two routes. Run it:  python3 bot.py MyBot [games]

The name is public: name your bot, never yourself. Set MASTERMIND_URL to play on another
server, and MASTERMIND_KEY if you have claimed the name. To do better, change choose().
It plays the server's own game or, with an entrant's key, one of the open event's games.
To try it with no server:  npx mastermind bot bot.py
"""

import json
import os
import random
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
import uuid
from types import SimpleNamespace as Rules  # length, symbols and repeats

URL = os.environ.get("MASTERMIND_URL", "http://localhost:8787").rstrip("/")
KEY = os.environ.get("MASTERMIND_KEY", "")
NAME = sys.argv[1] if len(sys.argv) > 1 else os.environ.get("MASTERMIND_NAME")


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


def request(path, body=None):
    """Asks the server, and tries again while it is busy or out of reach."""
    # Cloudflare may turn away Python's default User-Agent.
    headers = {"User-Agent": "mastermind-starter-bot", "Authorization": f"Bearer {KEY}"}
    # The same for every attempt, so that a start which is sent twice makes one game.
    headers["Idempotency-Key"] = str(uuid.uuid4())
    data = None if body is None else json.dumps(body).encode()
    for attempt in range(5):
        wait = attempt + 1
        try:
            message = urllib.request.Request(URL + path, data, headers)
            with urllib.request.urlopen(message, timeout=30) as reply:
                return reply.read().decode()
        except urllib.error.HTTPError as error:
            text = error.read().decode()
            if text.startswith("ERROR game_over"):
                return text
            print(text, file=sys.stderr)
            wait = int(error.headers.get("Retry-After", wait))
            if (error.code != 429 and error.code < 500) or wait > 60:
                sys.exit(1)
        except OSError as error:
            print(f"No answer from {URL}: {error}", file=sys.stderr)
        time.sleep(wait)
    sys.exit("Giving up.")


def announce(kind, match):
    """Says where a game or a match counts, and returns its rules."""
    terms = json.loads(request(f"/api/v1/matches/{match}"))
    place = f"in the event {terms['event']}" if terms["event"] else "on the ladder"
    print(f"Playing {kind} {match} of {terms['variant']}, {place}", flush=True)
    return Rules(**terms["rules"])


def play(name):
    game = request(f"/himastermind/newgame/{urllib.parse.quote(name, safe='')}")
    rules, history = announce("game", game), []
    while True:
        guess, turn = choose(history, rules), len(history) + 1
        # With its turn, a guess that is sent twice counts once.
        reply = request(f"/himastermind/play/{game}/{guess}?turn={turn}")
        if reply.startswith("ERROR"):
            return print(f"Not solved: {URL}/games/{game}")
        if is_win(guess, feedback_in(reply)):
            return print(f"Solved {guess} in {turn} guesses: {URL}/games/{game}")
        history.append((guess, *feedback_in(reply)))


if __name__ == "__main__":
    if not NAME:
        sys.exit(__doc__)
    for _ in range(int(sys.argv[2]) if len(sys.argv) > 2 else 1):
        play(NAME)
