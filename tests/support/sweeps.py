"""Long sweeps, of which a sample always runs and the rest needs --exhaustive."""

import pytest


def sweep(cases, always):
    return [
        pytest.param(case, marks=() if case in always else pytest.mark.exhaustive) for case in cases
    ]
