"""Runs the page checks over many fresh seeds: `python tests/proofread.py 200`."""

import sys
from concurrent.futures import ProcessPoolExecutor

from packs import files_of, pdf_of
from pagechecks import page_faults, page_texts

import kitgen
from kitgen.kit.seed import fresh_seed
from kitgen.scenarios import scenarios


def check(scenario, paper):
    """Count the pages of a pack with its deck, and list its and its phone's faults."""
    kit = kitgen.roll(scenario, seed := fresh_seed())
    try:
        pdf, phone = (
            pdf_of(kit, paper=paper, deck=True),
            files_of(kit, format="phone")["phone.pdf"],
        )
    except AssertionError:
        return 0, [f"{scenario} --seed {seed}: something was shrunk to fit"]
    faults = [f"--paper {paper} --deck: {fault}" for fault in page_faults(pdf)]
    faults += [
        f"--format phone: {fault}" for fault in page_faults(phone, margins=False)
    ]
    return len(page_texts(pdf)), [
        f"{scenario} --seed {seed} {fault}" for fault in faults
    ]


if __name__ == "__main__":
    count, faults = int(sys.argv[1]), []
    with ProcessPoolExecutor() as pool:
        for scenario in sys.argv[2:] or scenarios():
            results = list(
                pool.map(check, [scenario] * count, ["letter", "a4"] * count)
            )
            found, pages = (
                [fault for _, each in results for fault in each],
                [pages for pages, _ in results],
            )
            length = f"{min(pages)} to {max(pages)} pages"
            summary = f"{scenario}: {count} seeds, {length}, {len(found)} faults"
            print(*found, summary, sep="\n")
            faults += found
    sys.exit(bool(faults))
