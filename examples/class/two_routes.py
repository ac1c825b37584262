"""Plays one game on a server whose address is written here. It finds one place at a time."""

from urllib.request import urlopen

SERVER = "http://localhost:8787/himastermind"
game = urlopen(f"{SERVER}/newgame/PlaceByPlace").read().decode().strip()


def right_in(code):
    right = int(urlopen(f"{SERVER}/play/{game}/{code}").read().split()[0])
    if right == 6:
        raise SystemExit
    return right


# Six of one digit show how often the secret holds it.
counts = {digit: right_in(digit * 6) for digit in "0123456789"}
filler = min(counts, key=counts.get)
found = ""
for place in range(6):
    for digit in [digit for digit in counts if counts[digit] > found.count(digit)]:
        if right_in((found + digit).ljust(6, filler)) > place:
            found += digit
            break
