"""The phone file's links, followed with the pdfium calls that Android makes."""

import ctypes
from io import BytesIO

import pypdf
import pypdfium2
import pytest
from packs import files_of
from pypdfium2 import raw as pdfium

import kitgen
from kitgen.api import options_for
from kitgen.pack import render
from kitgen.scenarios import scenarios


def android_target(document, link):
    """The page that a link leads to, or None if Android would pass over the link."""
    action = pdfium.FPDFLink_GetAction(link)
    if not action or pdfium.FPDFAction_GetType(action) != pdfium.PDFACTION_GOTO:
        return None
    destination = pdfium.FPDFLink_GetDest(document, link)
    has_x, has_y, has_zoom = (ctypes.c_int() for _ in range(3))
    place = [ctypes.c_float() for _ in range(3)]
    if not pdfium.FPDFDest_GetLocationInPage(
        destination, has_x, has_y, has_zoom, *place
    ):
        return None
    assert has_x.value and has_y.value
    return pdfium.FPDFDest_GetDestPageIndex(document, destination)


def android_targets(document, page):
    position = ctypes.c_int(0)
    link = pdfium.FPDF_LINK()
    while pdfium.FPDFLink_Enumerate(page, position, ctypes.byref(link)):
        yield android_target(document, link)


@pytest.mark.parametrize("scenario", scenarios())
def test_android_follows_every_link_to_the_page_that_it_names(scenario):
    kit = kitgen.roll(scenario, "on a phone")
    rendered = render(kit, options_for(scenario, format="phone"))
    pages = [printed.page for printed in rendered.pages]
    index_of = {page.name: index for index, page in enumerate(pages)}
    meant = [[index_of[link.target] for link in page.links] for page in pages]
    with pypdfium2.PdfDocument(rendered.files["phone.pdf"]) as document:
        followed = [list(android_targets(document, page)) for page in document]
    assert sum(map(len, meant)) > len(pages)
    assert followed == meant


def test_two_seats_phone_files_have_ids_of_their_own():
    kit = kitgen.roll("oil-rig", "on a phone")
    ids = []
    for seat in ("attacker", "defender"):
        pdf = files_of(kit, format="phone", parts=[seat])["phone.pdf"]
        ids.append(pypdf.PdfReader(BytesIO(pdf)).trailer["/ID"][0])
    assert ids[0] != ids[1]
