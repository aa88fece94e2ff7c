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
from kitgen.printing.booklet import Booklet
from kitgen.printing.options import print_options

quick = settings(derandomize=True, database=None, deadline=None, max_examples=100)


def files_of(kit, **options):
    """Fails if anything had to be shrunk to fit."""
    rendered = render(kit, options_for(kit.scenario, **options))
    assert [warning for warning in rendered.warnings if "too much" in warning] == []
    return rendered.files


def pdf_of(kit, **options):
    return files_of(kit, **options)["pack.pdf"]


def pack(scenario, seed, **options):
    return pdf_of(kitgen.roll(scenario, seed), **options)


def loose_pdf(title, items, options):
    return loose_document(title, items, options).content


def run(*arguments):
    """In this process. Any exception but a clean exit fails the test."""
    return CliRunner().invoke(
        main, [str(argument) for argument in arguments], catch_exceptions=False
    )


def run_apart(*arguments, cwd=None, python=(), **environment):
    command = [sys.executable, *python, "-m", "kitgen", *map(str, arguments)]
    return subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, timeout=120
    )


def page_of(box, title="test", **options):
    """A box as booklet pages, in a PDF."""
    return loose_pdf(title, Booklet("Test").pages(title, box), print_options(options))
