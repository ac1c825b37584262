"""A bot with no HTTP in it. Play against it yourself, or enter it:

    mastermind bot --exec "python3 console_bot.py" --name MyBot --url http://localhost:8787
"""

from bot import History, choose

history: History = []
while True:
    guess = choose(history)
    print(f"My guess is {guess}")
    right, wrong = map(int, input("How many right, and how many misplaced? ").split())
    if right == 6:
        break
    history.append((guess, right, wrong))
