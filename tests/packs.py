"""Short ways to a real PDF, and to the command line."""

import os
import subprocess
import sys

from click.testing import CliRunner
from hypothesis import settings

import kitgen
from kitgen.api import options_for
from kitgen.cli import main
from kitgen.pack import loose_document, render

quick = settings(derandomize=True, database=None, deadline=None, max_examples=100)


def files_of(kit, **options):
    return render(kit, options_for(kit.scenario, **options)).files


def pdf_of(kit, **options):
    return files_of(kit, **options)["pack.pdf"]


def pack(scenario, seed, **options):
    return pdf_of(kitgen.roll(scenario, seed), **options)


def loose_pdf(title, items, options):
    return loose_document(title, items, options).content


def run(*arguments):
    """In this process. Any exception but a clean exit fails the test."""
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


def run_apart(*arguments, cwd=None, python=(), **environment):
    command = [sys.executable, *python, "-m", "kitgen", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=os.environ | environment, capture_output=True, timeout=120)
