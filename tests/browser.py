"""Real browsers for tests of pages. Import a fixture with those that it uses: `browser` with `page`."""

import json
import time

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import firefox as gecko
from tests.programs import program

PATIENCE = 30  # seconds
expect.set_options(timeout=1000 * PATIENCE)  # a busy machine may take longer than the usual five seconds


@pytest.fixture(scope="module")  # no wider: while Playwright runs, no other test can call asyncio.run
def browser():
    path = program("chromium-headless-shell", "chromium")  # the first opens a page in a third of the time
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A fresh page. An uncaught error in its scripts fails the test."""
    errors = []
    with browser.new_context(viewport={"width": 1200, "height": 900}) as context:
        context.on("weberror", lambda event: errors.append(event.error))
        yield context.new_page()
    assert not errors


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    with gecko.launch(program("firefox-esr", "firefox"), tmp_path_factory.mktemp("profile")) as running:
        yield running


@pytest.fixture(params=["chromium", "firefox"])
def either(request):
    """A fresh page in each browser in turn, to be used through a `Tab`."""
    if request.param == "chromium":
        yield request.getfixturevalue("page")
        return
    running = request.getfixturevalue("firefox")
    errors, opened = running.errors, running.new_page()
    errors.clear()
    yield opened
    opened.close()
    assert not errors


class Tab:
    """A page, in either browser. Keys go in as fast as the browser takes them."""

    def __init__(self, page, address):
        self.page, self.type = page, page.keyboard.type
        page.goto(address)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def click(self, selector):
        found = f"document.querySelector({json.dumps(selector)})"
        self.until(f"{found}?.offsetWidth > 0 && !{found}.disabled", True)
        self.page.evaluate(f"{found}.scrollIntoView({{block: 'center'}})")
        box = self.page.evaluate(f"{found}.getClientRects()[0].toJSON()")
        self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def until(self, script, wanted):
        """Wait until a script gives a value, or one that satisfies a function."""
        is_wanted = wanted if callable(wanted) else lambda value: value == wanted
        deadline = time.monotonic() + PATIENCE
        while not is_wanted(value := self.page.evaluate(script)):
            assert time.monotonic() < deadline, f"{script} gives {value!r}, not {wanted!r}"
            time.sleep(0.02)
        return value

    def has(self, selector, *texts):
        """Wait until these are all that is visible under a selector: fields' values, or other elements' texts."""
        self.until(self._texts(selector), list(texts))

    def says(self, selector, *parts):
        self.until(self._texts(selector), lambda texts: all(part in " ".join(texts) for part in parts))

    def _texts(self, selector):
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return f"{found}.filter(one => one.checkVisibility()).map(one => one.value || one.textContent)"


PHONE = {"width": 390, "height": 800}
PAPER = {"width": 680, "height": 1000}  # A4 within its margins


def smallest_text(page):
    """In pixels as drawn, so that the text of a scaled drawing counts at its real size."""
    return page.evaluate("""Math.min(...[...document.querySelectorAll("main *")]
        .filter((one) => one.checkVisibility() && [...one.childNodes].some((node) => node.data?.trim()))
        .map((one) => parseFloat(getComputedStyle(one).fontSize) * (one.getScreenCTM?.().a ?? 1)))""")


def cut_off(page):
    """The texts that reach past the edge of their panel or of the page."""
    return page.evaluate("""[...document.querySelectorAll("main :is(th, td, p, li, h1, h2, h3, dd, select, text)")]
        .filter((one) => one.checkVisibility())
        .filter((one) => one.getBoundingClientRect().right
            > Math.min(innerWidth, one.closest(".panel")?.getBoundingClientRect().right ?? Infinity) + 1)
        .map((one) => one.textContent.trim())""")
