"""A starter bot. Run it:  python3 bot.py MyBot [games]

The name is public: name your bot, never yourself. Set MASTERMIND_URL to play on another
server, and MASTERMIND_KEY if you have claimed the name. To do better, change choose().
To try it with no server:  mastermind bot --exec "python3 bot.py"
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
from itertools import combinations_with_replacement, permutations

URL = os.environ.get("MASTERMIND_URL", "http://localhost:8787").rstrip("/")
KEY = os.environ.get("MASTERMIND_KEY", "")
NAME = sys.argv[1] if len(sys.argv) > 1 else os.environ.get("MASTERMIND_NAME")

History = list[tuple[str, int, int]]  # each guess, with its right and wrong counts


def choose(history: History) -> str:
    """Any code that fits all the feedback so far: first its digits, then their order."""
    choices = list(combinations_with_replacement("0123456789", 6))
    random.shuffle(choices)
    for digits in choices:
        if all(shared(digits, guess) == right + wrong for guess, right, wrong in history):
            for code in set(permutations(digits)):
                if all(placed(code, guess) == right for guess, right, _ in history):
                    return "".join(code)
    sys.exit("No code fits this feedback.")


def shared(code: tuple[str, ...], guess: str) -> int:
    return sum(min(code.count(digit), guess.count(digit)) for digit in set(guess))


def placed(code: tuple[str, ...], guess: str) -> int:
    return sum(a == b for a, b in zip(code, guess))


def request(path: str, body: object = None) -> str:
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
            print(error.read().decode(), file=sys.stderr)
            wait = int(error.headers.get("Retry-After", wait))
            if (error.code != 429 and error.code < 500) or wait > 60:
                sys.exit(1)
        except OSError as error:
            print(f"No answer from {URL}: {error}", file=sys.stderr)
        time.sleep(wait)
    sys.exit("Giving up.")


def play(name: str) -> None:
    # With no options, this is an event's game if one is open to plain starts.
    game = request(f"/himastermind/newgame/{urllib.parse.quote(name, safe='')}")
    print(f"Playing game {game}", flush=True)
    history: History = []
    while True:
        guess, turn = choose(history), len(history) + 1
        # With its turn, a guess that is sent twice counts once.
        reply = request(f"/himastermind/play/{game}/{guess}?turn={turn}")
        right, wrong = map(int, reply.split()[:2])
        if right == 6:
            print(f"Solved {guess} in {turn} guesses: {URL}/games/{game}")
            return
        history.append((guess, right, wrong))


if __name__ == "__main__":
    if not NAME:
        sys.exit(__doc__)
    for _ in range(int(sys.argv[2]) if len(sys.argv) > 2 else 1):
        play(NAME)
