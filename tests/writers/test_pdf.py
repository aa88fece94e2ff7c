import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pypdf
import pytest
from packs import pack
from pagechecks import page_faults, page_texts

from kitgen.drawing.colors import INK
from kitgen.drawing.shapes import Art, Link, Page, Rect, Text
from kitgen.writers.pdf import write_pdf


def one_page(*shapes):
    return write_pdf([Page(300, 300, shapes)], "test")


def test_a_pack_has_a_title_a_language_bookmarks_and_asks_not_to_be_scaled():
    reader = pypdf.PdfReader(BytesIO(pack("rush-hour", "properties")), strict=True)
    assert reader.metadata.title == "Rush Hour"
    assert reader.root_object["/Lang"] == "en"
    assert reader.viewer_preferences["/PrintScaling"] == "/None"
    parts = [entry.title for entry in reader.outline if not isinstance(entry, list)]
    assert {"Players", "Table"} <= set(parts)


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
        assert list(pool.map(write, range(30))) == [
            write(number) for number in range(30)
        ]


def test_the_page_checks_find_each_kind_of_fault():
    shapes = [
        Text(40, 50, "one", 10),
        Text(44, 52, "two", 10),
        Text(40, 90, "tiny", 5),
        Text(3, 150, "edge", 10),
    ]
    shapes += [
        Rect(100, 190, 30, 20, None, INK, radius=3),
        Text(115, 203, "spilling", 9),
    ]
    assert sorted(page_faults(one_page(*shapes).content)) == [
        "page 1: 'spilling' crosses the edge of a box",
        "page 1: 'tiny' is 5.0 pt",
        "page 1: 'two' overlaps 'one'",
        "page 1: ink in the left margin",
    ]


@pytest.mark.skipif(not shutil.which("gs"), reason="needs Ghostscript")
def test_text_reads_the_same_after_ghostscript_has_rewritten_the_file(tmp_path):
    lines = ["Łukasz Жук", "½ of 3 × 4 – Nguyễn"]
    shapes = [Text(30, 50, lines[0], 12, "display"), Text(30, 80, lines[1], 12)]
    (tmp_path / "in.pdf").write_bytes(one_page(*shapes).content)
    command = [
        "gs",
        "-q",
        "-dPDFSTOPONWARNING",
        "-sDEVICE=pdfwrite",
        "-o",
        "out.pdf",
        "in.pdf",
    ]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert page_texts((tmp_path / "out.pdf").read_bytes())[0].splitlines() == lines


def test_no_block_of_a_character_map_holds_over_100_entries():
    fonts = pypdf.PdfReader(BytesIO(one_page().content)).pages[0]["/Resources"]["/Font"]
    for font in fonts.values():
        blocks = re.findall(rb"(\d+) beginbfchar", font["/ToUnicode"].get_data())
        assert len(blocks) > 1 and max(map(int, blocks)) == 100


def test_a_files_fonts_say_nothing_of_other_files_or_of_which_usual_letters_it_has():
    def fonts(text):
        page = pypdf.PdfReader(BytesIO(one_page(Text(30, 50, text, 12)).content)).pages[
            0
        ]
        return [
            font["/ToUnicode"].get_data()
            for font in page["/Resources"]["/Font"].values()
        ]

    before = fonts("open")
    assert fonts("Жук is hidden") != before
    assert fonts("open") == fonts("Quiz 97") == before


def test_a_host_programs_reportlab_is_left_as_it_was():
    script = """
from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
def state():
    return dict(vars(rl_config)), pdfmetrics.getRegisteredFontNames()
before = state()
from kitgen.drawing.shapes import Page, Text
from kitgen.writers.pdf import write_pdf
write_pdf([Page(99, 99, [Text(9, 9, "text", 9)])], "title")
assert state() == before
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_link_lies_where_it_was_put_and_leads_to_its_page():
    links = [Link(10, 20, 50, 40, "last"), Link(0, 0, 9, 9, "in another file")]
    pages = [
        Page(200, 400, [], ("Menu",), "first", links),
        Page(200, 400, []),
        Page(200, 400, [], name="last", links=[Link(0, 0, 9, 9, "first")]),
    ]
    read = pypdf.PdfReader(BytesIO(write_pdf(pages, "test").content), strict=True).pages
    (forward,), (back,) = (
        [link.get_object() for link in read[index]["/Annots"]] for index in (0, 2)
    )
    assert forward["/Rect"] == [10, 340, 60, 380] and "/Annots" not in read[1]
    assert (forward["/A"]["/D"][0], back["/A"]["/D"][0]) == (
        read[2].indirect_reference,
        read[0].indirect_reference,
    )


def test_600_pages_with_9000_links_stay_under_2_mb():
    def page(number):
        links = [
            Link(12.5, 30.5 * row, 170, 28, str((number + row * 37) % 600))
            for row in range(15)
        ]
        texts = [Text(link.x, link.y, f"Entry {link.target}", 11) for link in links]
        return Page(200, 460, texts, name=str(number), links=links)

    assert (
        len(write_pdf([page(number) for number in range(600)], "test").content)
        < 2_000_000
    )
