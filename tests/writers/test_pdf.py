from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pypdf
from packs import pack
from pagechecks import page_faults, page_texts

from kitgen.drawing.colors import INK
from kitgen.drawing.shapes import Art, Page, Rect, Text
from kitgen.writers.pdf import write_pdf


def one_page(*shapes):
    return write_pdf([Page(300, 300, shapes)], "test")


def test_a_pack_has_a_title_a_language_bookmarks_and_asks_not_to_be_scaled():
    reader = pypdf.PdfReader(BytesIO(pack("rush-hour", "properties")), strict=True)
    assert reader.metadata.title == "Rush Hour"
    assert reader.root_object["/Lang"] == "en"
    assert reader.viewer_preferences["/PrintScaling"] == "/None"
    parts = [entry.title for entry in reader.outline if not isinstance(entry, list)]
    assert parts == ["Players", "Table", "Referee"]


def test_kept_art_with_unusual_letters_reads_right_in_every_document():
    art = Art([Text(30, 50, "Łukasz 中", 12)])
    first, second = one_page(art), one_page(Text(30, 20, "Жук", 12), art)
    assert page_texts(first.content) == ["Łukasz ?"]
    assert page_texts(second.content)[0].split() == ["Жук", "Łukasz", "?"]
    assert first.missing == second.missing == {"中"}


def test_threads_do_not_disturb_each_other():
    def write(number):
        return one_page(Text(30, 50, f"Ж{chr(0x430 + number)} {number}", 12)).content

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(write, range(30))) == [write(number) for number in range(30)]


def test_the_page_checks_find_each_kind_of_fault():
    shapes = [
        Text(40, 50, "one", 10),
        Text(44, 52, "two", 10),
        Text(40, 90, "tiny", 5),
        Text(3, 150, "edge", 10),
    ]
    shapes += [Rect(100, 190, 30, 20, None, INK, radius=3), Text(115, 203, "spilling", 9)]
    assert sorted(page_faults(one_page(*shapes).content)) == [
        "page 1: 'spilling' crosses the edge of a box",
        "page 1: 'tiny' is 5.0 pt",
        "page 1: 'two' overlaps 'one'",
        "page 1: ink in the left margin",
    ]
