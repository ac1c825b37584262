# Handed in too soon: this does not compile.
def next_guess(moves)
    return "123456"
