"""A kit's real pages, listed by part, and a picture of each that is made from its PDF."""

import threading
from functools import lru_cache
from itertools import groupby
from urllib.parse import parse_qsl, urlencode

from msgspec import Struct

from kitgen import api, pack
from kitgen.drawing.fonts import missing_characters
from kitgen.drawing.shapes import INCH, Page, place
from kitgen.errors import OptionError
from kitgen.kit.kit import Kit
from kitgen.layout.box import collecting_overflows
from kitgen.printing.effort import Effort, effort
from kitgen.printing.frame import Printed
from kitgen.printing.options import BOX_PART, GAME_PARTS
from kitgen.scenarios.declaration import Scenario
from kitgen.web.fields import read_form
from kitgen.web.form import Form
from kitgen.writers.pdf import write_pdf
from kitgen.writers.png import write_png

ANY_SEED = "any"
MOST_PPI = 200
LONGEST_SIDE = {"small": 560, "banner": 720, "large": 4400}

# A kit's pictures are asked for all at once. In turn, they share one layout and the first is done soonest.
_one_at_a_time = threading.Lock()


class Preview(Struct, frozen=True):
    """The box or the game, laid out as its own download."""

    query: str
    kit: Kit
    pages: list[Printed]
    parts: dict[str, list[Printed]]
    effort: Effort
    overflows: list[str]


@lru_cache(
    maxsize=6
)  # Each of a kit's pictures is a request, which would lay out the whole kit again.
def _preview(query: str, part: str) -> Preview:
    form = read_form(dict(parse_qsl(query)))
    if form.kit is None:
        raise OptionError(" ".join(form.errors.values()))
    with collecting_overflows() as overflows:
        pages = pack.lay_out(form.kit, form.print_options(parts=[part]))
    parts = {
        name: list(group) for name, group in groupby(pages, lambda page: page.part)
    }
    work = effort(page.sheet for page in pages if not page.is_back)
    return Preview(query, form.kit, pages, parts, work, overflows)


def preview(query: str, part: str) -> Preview:
    with _one_at_a_time:
        return _preview(query, part)


def box_and_game(form: Form) -> tuple[Preview, Preview]:
    """The box is that of a fixed seed, so a new roll keeps its layout and its pictures."""
    rules = [option for option in form.rules if option.name in form.scenario.box_rules]
    any_kit = {
        "scenario": form.scenario.name,
        "seed": ANY_SEED,
        **form.changed((*rules, *form.printing)),
    }
    return preview(urlencode(any_kit), BOX_PART), preview(form.query(), GAME_PARTS)


def notes(form: Form, box: Preview, game: Preview) -> list[str]:
    """The warnings that `kitgen make` would give."""
    options, typed = (
        form.print_options(),
        [form.values["title"], *(car.text for car in form.brought)],
    )
    missing = pack.missing_warnings(set(missing_characters(" ".join(map(str, typed)))))
    return [
        *missing,
        *pack.scale_warnings(game.pages + box.pages, options),
        *game.overflows,
        *box.overflows,
    ]


def secret_name(kit: Kit, part: str) -> str:
    """What a request must give as `show` to see a secret part. It fits no other kit."""
    return "-".join((part, *kit.check))


def upright(printed: Printed) -> Page:
    page = printed.page
    if printed.sheet.turned and not printed.is_back:
        return Page(page.height, page.width, [place(page.shapes, 0, page.width, -90)])
    return page


def picture(page: Page, size: str) -> bytes:
    """The page as a PNG. `size` is a key of LONGEST_SIDE, which is in pixels."""
    fitting = LONGEST_SIDE[size] * INCH / max(page.width, page.height)
    with _one_at_a_time:
        return write_png(write_pdf([page], "").content, 0, min(MOST_PPI, fitting))


def banner(scenario: Scenario) -> bytes:
    """The picture from the scenario's cover."""
    figure = pack.cover_of(
        api.roll(scenario.name, ANY_SEED), api.options_for(scenario.name)
    ).picture
    return picture(Page(figure.width, figure.height, figure.shapes), "banner")
