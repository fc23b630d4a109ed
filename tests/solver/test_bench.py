import shutil

import pytest

from chave_desktop.source import ROOT
from chave_desktop.workshop.bench import callgrind, solver


@pytest.mark.skipif(bool(callgrind.missing()), reason=callgrind.missing() or "")
def test_the_report_measures_the_folder_it_is_given(tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "rules", tmp_path / "rules", ignore=shutil.ignore_patterns("*.bin"))
    monkeypatch.setattr(solver, "TARGETS", {"classic": solver.TARGETS["classic"]})
    assert not solver.report(tmp_path, quick=True)
    lines = capsys.readouterr().out.splitlines()
    # Without its book the master falls short of the optimum, and nothing else changes.
    (missed,) = [line for line in lines if line.endswith("MISSED")]
    assert "master, guesses in all" in missed
    assert sum(line.endswith("ok") for line in lines) == 7
