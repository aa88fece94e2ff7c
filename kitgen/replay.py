"""A replay is one simulated game, drawn turn by turn on its scenario's own map."""

from functools import partial

from kitgen.components.replay import replay_pages
from kitgen.kit.kit import Kit
from kitgen.pack import loose_document
from kitgen.playtester.journal import Journal
from kitgen.playtesting import play_of
from kitgen.printing.booklet import Booklet
from kitgen.printing.options import print_options


def replay_pdf(kit: Kit, journal: Journal) -> bytes:
    scenario = kit.declaration
    scenery = partial(play_of(scenario).scenery, kit.rolled)
    booklet = Booklet(scenario.title, "shows secrets", secret=True)
    pages = replay_pages(booklet, journal, scenery, scenario.seats, " ".join(kit.check))
    return loose_document(scenario.title, pages, print_options({})).content
