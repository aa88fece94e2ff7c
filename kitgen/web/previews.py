"""A kit's real pages, listed by part, and pictures of them made from their PDF."""

import threading
from functools import lru_cache
from itertools import groupby
from urllib.parse import parse_qsl, urlencode

from msgspec import Struct

from kitgen import api, pack
from kitgen.components.cover import topics_of
from kitgen.drawing.fonts import missing_characters
from kitgen.drawing.shapes import INCH, Page, place
from kitgen.errors import OptionError
from kitgen.kit.kit import Kit
from kitgen.layout.box import collecting_overflows
from kitgen.layout.numbers import spans
from kitgen.printing.effort import Effort, effort
from kitgen.printing.frame import Printed
from kitgen.printing.options import BOX_PART, GAME_PARTS
from kitgen.scenarios.declaration import Scenario
from kitgen.web.fields import read_form
from kitgen.web.form import Form
from kitgen.writers.pdf import write_pdf
from kitgen.writers.png import write_png

SAMPLE_SEED = "any"
MOST_PPI = 200
LONGEST_SIDE = {"small": 560, "banner": 720, "large": 4400}

# A kit's pictures are all asked for at once. Taken in turn, they share one layout,
# and the first is done soonest.
_one_at_a_time = threading.Lock()


class Preview(Struct, frozen=True):
    """The box or the game, laid out as its own download."""

    query: str
    kit: Kit
    pages: list[Printed]
    overflows: list[str]

    @property
    def parts(self) -> dict[str, list[Printed]]:
        by_part: dict[str, list[Printed]] = {}
        for page in self.pages:
            by_part.setdefault(page.part, []).append(page)
        return by_part

    @property
    def fronts(self) -> list[Printed]:
        return [page for page in self.pages if not page.is_back]

    @property
    def effort(self) -> Effort:
        return effort(page.sheet for page in self.fronts)

    @property
    def poster_count(self) -> int:
        return sum(bool(page.sheet.poster) for page in self.fronts)

    @property
    def topics(self) -> list[str]:
        return topics_of(page.title for page in self.fronts)

    def sheets_on_phone(self, numbered_by_part: bool) -> str:
        """Name the sheets that the phone file stands in for, if there are any.

        The result is such as "sheets 3–5", or by part, "players 2 and referee 1–2".
        """
        replaced = [page for page in self.fronts if page.sheet.on_phone]
        if not replaced:
            return ""
        if not numbered_by_part:
            noun = "sheet" if len(replaced) == 1 else "sheets"
            return f"{noun} {spans([page.number for page in replaced])}"
        return " and ".join(
            f"{part} {spans([page.number for page in pages])}"
            for part, pages in groupby(replaced, lambda page: page.part)
        )


# Each of a kit's pictures is a request, which would lay out the whole kit again.
@lru_cache(maxsize=6)
def _cached_preview(query: str, part: str) -> Preview:
    form = read_form(dict(parse_qsl(query)))
    if form.kit is None:
        raise OptionError(" ".join(form.errors.values()))
    with collecting_overflows() as overflows:
        pages = pack.lay_out(form.kit, form.print_options(parts=[part]))
    return Preview(query, form.kit, pages, overflows)


def preview(query: str, part: str) -> Preview:
    """Lay out the box or the game of the kit that an address asks for."""
    with _one_at_a_time:
        return _cached_preview(query, part)


def box_and_game(form: Form) -> tuple[Preview, Preview]:
    """Lay out the form's box and its game.

    The box always uses the same seed, so its cached pages survive a new roll.
    """
    scenario = form.scenario
    box_rules = [option for option in form.rules if option.name in scenario.box_rules]
    changes = form.changed((*box_rules, *form.printing))
    box_query = urlencode({"scenario": scenario.name, "seed": SAMPLE_SEED, **changes})
    return preview(box_query, BOX_PART), preview(form.query(), GAME_PARTS)


def notes(form: Form, box: Preview, game: Preview) -> list[str]:
    """List the warnings that `kitgen make` would give."""
    typed = [str(form.values["title"]), *(car.text for car in form.brought)]
    missing = set(missing_characters(" ".join(typed)))
    return [
        *pack.missing_warnings(missing),
        *pack.scale_warnings(game.pages + box.pages, form.print_options()),
        *game.overflows,
        *box.overflows,
    ]


def secret_name(kit: Kit, part: str) -> str:
    """Give the `show` value that reveals a secret part. It works for no other kit."""
    return "-".join((part, *kit.check))


def upright(printed: Printed) -> Page:
    """Turn a page that is read sideways, and leave any other as it is."""
    page = printed.page
    if printed.sheet.turned and not printed.is_back:
        turned = place(page.shapes, 0, page.width, turn=-90)
        return Page(page.height, page.width, [turned])
    return page


def picture(page: Page, size: str) -> bytes:
    """Render the page as a PNG. `size` is a key of LONGEST_SIDE, which is in pixels."""
    fitting_ppi = LONGEST_SIDE[size] * INCH / max(page.width, page.height)
    with _one_at_a_time:
        pdf = write_pdf([page], "").content
        return write_png(pdf, 0, min(MOST_PPI, fitting_ppi))


def banner(scenario: Scenario) -> bytes:
    """Render the picture on the scenario's cover as a PNG."""
    kit = api.roll(scenario.name, SAMPLE_SEED)
    figure = pack.cover_of(kit, api.options_for(scenario.name)).picture
    return picture(Page(figure.width, figure.height, figure.shapes), "banner")
