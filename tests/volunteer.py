"""A real `kitgen desk`, and what a volunteer does on its pages."""

import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect


@contextmanager
def desk_running(*words, cwd=None):
    """Give a new desk's address. When the block ends, the desk is killed outright."""
    command = [sys.executable, "-m", "kitgen", "desk", "--port", "0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*command, *words], cwd=cwd, text=True, **pipes) as desk:
        try:
            yield desk.stdout.readline().split()[-1]
        finally:
            desk.kill()


class Volunteer:
    """Works one tab by what it shows: the words on buttons, links and fields."""

    def __init__(self, page):
        self.page = page
        self.next = page.locator("#next")
        self.report = page.locator("#report")

    def settle(self):
        self.page.wait_for_function("() => !document.querySelector('[aria-busy]')")

    def press(self, words, is_sure=False):
        self.page.get_by_role("button", name=words).first.click()
        if is_sure:
            self.page.locator("#sure").get_by_role("button", name=words).click()
            expect(self.page.locator("#sure")).to_be_hidden()
            self.page.evaluate("new Promise(requestAnimationFrame)")
        self.settle()

    def follow(self, words):
        with self.page.expect_navigation():
            self.page.get_by_role("link", name=words).first.click()

    def table(self, number):
        return self.page.get_by_role("region", name=f"Table {number}", exact=True)

    def enter(self, table, seat, margin):
        """Enter a result with one tap, the margin's digits and one key."""
        self.table(table).get_by_role("radio").nth(seat - 1).click()
        self.page.keyboard.type(f"{margin}\n")
        self.settle()

    def fits_its_window(self):
        return self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
