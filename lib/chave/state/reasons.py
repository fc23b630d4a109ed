"""A step of deduction as a screen needs it. It is plain data, so that the search's code can go."""

from collections import namedtuple

# `rows` and `pegs` are what the words speak of, and `notes` are as they stand after the step.
# `played` is how many rows had been seen. The last reason of all has no `facts`.
Reason = namedtuple("Reason", "words rows pegs facts notes played")
