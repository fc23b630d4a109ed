"""The limits that the game's benchmark shares with the solver's."""

from chave_desktop.workshop.bench.solver_costs import MILLION, SLICE, WORKING_HEAP

__all__ = ["MILLION", "SLICE", "WORKING_HEAP"]
