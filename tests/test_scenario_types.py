"""mypy holds a scenario's roller and pages to one model."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
DECLARATION = ROOT / "kitgen/scenarios/gauntlet/__init__.py"


def test_mypy_refuses_pages_that_take_another_scenarios_model(tmp_path):
    pytest.importorskip("mypy", reason="needs the lint extra")
    source = DECLARATION.read_text(encoding="utf-8")
    mixed = source.replace("gauntlet.pages import game", "rush_hour.pages import game")
    assert mixed != source
    (tmp_path / "mixed.py").write_text(mixed, encoding="utf-8")
    command = [sys.executable, "-m", "mypy", tmp_path / "mixed.py"]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    errors = [line for line in report.splitlines() if ": error:" in line]
    assert len(errors) == 1
    assert 'expected "GamePages[GauntletRolls]"' in errors[0]
