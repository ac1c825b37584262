"""Plays many games as one match. Run it:  python3 match_bot.py MyBot [games] [event]

Each request carries a guess for every unsolved game, so 1,000 games take about ten requests.
With an entrant's key it plays what is left of the open event, and otherwise the ladder. It borrows
its strategy and its settings from bot.py. The name is public: name your bot, never yourself.
"""

import json
import os
import sys
from urllib.parse import quote

from bot import KEY, NAME, URL, announce, choose, is_win, request

if not NAME:
    sys.exit(__doc__)
games = sys.argv[2] if len(sys.argv) > 2 else os.environ.get("MASTERMIND_GAMES")
event = sys.argv[3] if len(sys.argv) > 3 else None

entries = json.loads(request(f"/api/v1/players/{quote(NAME, safe='')}"))["events"] if KEY else []
for entry in entries:
    left = entry["games"] - entry["started"]
    is_open = entry["status"] == "open" and not entry["playsHandIns"]
    if is_open and left > 0 and event in (None, entry["slug"]):
        event, games = entry["slug"], min(int(games or 1000), left)
        break
games = int(games or 100)

match = json.loads(request("/api/v1/matches", {"player": NAME, "games": games, "event": event}))["id"]
rules = announce("match", match)
histories = [[] for _ in range(games)]
solved = [False] * games
turn, remaining = 0, games

while remaining > 0:
    turn += 1
    # None, which JSON calls null, stands for a game that is over.
    guesses = [None if done else choose(history, rules) for done, history in zip(solved, histories)]
    reply = json.loads(request(f"/api/v1/matches/{match}/turns", {"turn": turn, "guesses": guesses}))
    for index, answer in enumerate(reply["feedback"]):
        if answer is not None:
            feedback = (answer["pegs"],) if "pegs" in answer else (answer["right"], answer["wrong"])
            histories[index].append((guesses[index], *feedback))
            solved[index] = is_win(guesses[index], feedback)
    remaining = reply["remaining"]
    print(f"Turn {turn}: {remaining} games left")

mean = sum(len(history) for history in histories) / games
print(f"{sum(solved)} solved, at {mean:.2f} guesses a game: {URL}/games/{match}")
