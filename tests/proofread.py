"""Runs the page checks over many fresh seeds of each scenario: `python tests/proofread.py 200`."""

import sys
from concurrent.futures import ProcessPoolExecutor

from packs import pack
from pagechecks import page_faults, page_texts

from kitgen.kit.seed import fresh_seed
from kitgen.scenarios import scenarios


def check(scenario, paper):
    pdf = pack(scenario, seed := fresh_seed(), paper=paper)
    return len(page_texts(pdf)), [
        f"{scenario} --seed {seed} --paper {paper}: {fault}" for fault in page_faults(pdf)
    ]


if __name__ == "__main__":
    count, faults = int(sys.argv[1]), []
    with ProcessPoolExecutor() as pool:
        for scenario in sys.argv[2:] or scenarios():
            results = list(pool.map(check, [scenario] * count, ["letter", "a4"] * count))
            found, pages = [fault for _, each in results for fault in each], [pages for pages, _ in results]
            print(
                *found,
                f"{scenario}: {count} seeds, {min(pages)} to {max(pages)} pages, {len(found)} faults",
                sep="\n",
            )
            faults += found
    sys.exit(bool(faults))
