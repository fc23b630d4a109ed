"""Where a save of format 1 differs from the later ones."""

from chave.save.fields import Reader
from chave.state.results import stars_for
from chave.state.scores import NAME_LENGTH, PLACES, LevelScores


def finish_level(source: Reader, level: LevelScores, table_start: int) -> int:
    """Skips the padding that made each table its longest, and gives the stars, which it lacks."""
    longest_entry = 4 + level.variant.pegs + NAME_LENGTH  # Its rows, date and length take four.
    source.skip(table_start + 1 + PLACES * longest_entry - source.position)
    if table := level.table:  # Only a win in the table is known to have had no help.
        return stars_for(level.variant, table[0].rows)
    return min(1, sum(level.wins))
