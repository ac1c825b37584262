"""Plays many games as one match. Run it:  python3 match_bot.py MyBot [games] [event]

Each request carries a guess for every unsolved game, so 1,000 games take about ten requests.
It borrows its strategy and its settings from bot.py. The name is public: name your bot, never
yourself.
"""

import json
import os
import sys

from bot import NAME, URL, History, choose, request

if not NAME:
    sys.exit(__doc__)
games = int(sys.argv[2] if len(sys.argv) > 2 else os.environ.get("MASTERMIND_GAMES", 100))
event = sys.argv[3] if len(sys.argv) > 3 else None

start = {"player": NAME, "games": games, "variant": "digits", "event": event}
match = json.loads(request("/api/v1/matches", start))["id"]
print(f"Playing match {match}", flush=True)
histories: list[History] = [[] for _ in range(games)]
solved = [False] * games
turn, remaining = 0, games

while remaining > 0:
    turn += 1
    # None, which JSON calls null, stands for a game that is over.
    guesses = [None if done else choose(history) for done, history in zip(solved, histories)]
    reply = json.loads(request(f"/api/v1/matches/{match}/turns", {"turn": turn, "guesses": guesses}))
    for index, feedback in enumerate(reply["feedback"]):
        if feedback is not None:
            histories[index].append((guesses[index], feedback["right"], feedback["wrong"]))
            solved[index] = feedback["right"] == 6
    remaining = reply["remaining"]
    print(f"Turn {turn}: {remaining} games left")

mean = sum(len(history) for history in histories) / games
print(f"{mean:.2f} guesses a game: {URL}/games/{match}")
