"""The marking rules, word for word as a player would apply them. Shares no code with `rules`."""

from itertools import product


def code(text):
    return tuple(".123456789X".index(letter) for letter in text)


def paired(secret, guess):
    missed = [slot for slot in range(len(secret)) if secret[slot] != guess[slot]]
    taken = []
    for secret_slot in missed:
        for guess_slot in missed:
            if guess[guess_slot] == secret[secret_slot] and guess_slot not in taken:
                taken.append(guess_slot)
                break
    return len(secret) - len(missed), len(taken)


def anywhere(secret, guess):
    missed = [guess[slot] for slot in range(len(secret)) if secret[slot] != guess[slot]]
    return len(secret) - len(missed), len([peg for peg in missed if peg in secret])


def drawn(marks):
    return "●" * marks[0] + "○" * marks[1] or "no marks"


def secrets(variant):
    codes = product(range(1, variant.colours + 1), repeat=variant.pegs)
    return [each for each in codes if max(map(each.count, each)) <= variant.max_repeats]
