"""Plays the page as a person does: by what is on the screen, with real mouse and touch events."""

import math
import time

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Locator, Page, expect

from harness.support import thorough, until
from scorpion import Game
from scorpion.engine.reversible import leads_nowhere

_COLUMNS = """() => [...document.querySelectorAll("[data-column]")].map((column) =>
    [...column.querySelectorAll(":scope > .card")].map((card) => card.dataset.card ?? "down"))"""
# Scripts in tests then have `app` and `createGame`.
_EXPOSE = """async () => {
    const { src } = document.querySelector("[type=module]");
    if (src) Object.assign(window, await import(src));
}"""
_HAS_FETCHED = """() => Object.values(JSON.parse(document.documentElement.dataset.files)).every(
    (name) => performance.getEntriesByName(new URL(name, location).href).length)"""
# The page leaves saving, counters and speech until a tap is on the screen.
_AFTER_PAINT = """new Promise((done) => new IntersectionObserver(
    (_, observer) => done(observer.disconnect())).observe(document.body))"""
_POSITION = "JSON.stringify(app.session.state.position)"
_NOTHING_CAME_OF_IT = f"(before) => !document.querySelector('.choice') && {_POSITION} === before"
WCAG_22_AA = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "preload": False,
    "resultTypes": ["violations"],
}
mouse_only_if_thorough = pytest.mark.parametrize(
    "any_table", [thorough("mouse"), "touch"], indirect=True
)


def game_after(line, moves=None):
    game = Game.deal(line.deal, line.rules)
    for move in line.moves[:moves]:
        game.play(move)
    return game


def status_of(position):
    """To the page, a game whose slides lead nowhere is stuck."""
    is_playing = position.status == "playing"
    return "stuck" if is_playing and leads_nowhere(position) else position.status


class Table:
    def __init__(self, page: Page, address: str, *, touch: bool = False):
        self.page, self.address, self.touch = page, address, touch
        self._logged: list[str] = []
        self._excused: list[str] = []
        self.requests: list[str] = []
        page.on("pageerror", lambda error: self._logged.append(str(error)))
        page.on("console", self._note_error)
        page.on("response", lambda r: r.status >= 400 and self._logged.append(r.url))
        page.on("request", lambda request: self.requests.append(request.url))
        # Where the game is: the page itself, or a frame in it.
        self.frame = page.main_frame
        self._devtools = None
        self._input_time = 0.0

    def _note_error(self, log):
        if log.type == "error":
            self._logged.append(f"{log.text} ({log.location['url']})")

    def open(self, query=""):
        self.page.goto(self.address + query)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.frame.wait_for_selector("[data-status]", state="attached")
        self.frame.evaluate(_EXPOSE)
        return self

    def excuse(self, *expected):
        """Problems that hold any of these texts, whenever they are logged, fail no test."""
        self._excused += expected

    @property
    def problems(self):
        return [line for line in self._logged if not any(text in line for text in self._excused)]

    def hold_back(self, name):
        """Holds the request for a file, and gives the function that lets it go."""
        held = []
        self.page.route(self.address + name, lambda route: held.append(route))

        def release():
            # Playwright hands over a route only during one of its own calls.
            until(lambda: self.page.wait_for_timeout(1) or held, seconds=30)
            held[0].continue_()

        return release

    def find(self, selector) -> Locator:
        return self.frame.locator(selector)

    def card(self, card) -> Locator:
        return self.find(f'[data-card="{card}"]')

    def column(self, number) -> Locator:
        return self.find(f'[data-column="{number}"]')

    def button(self, name) -> Locator:
        return self.frame.get_by_role("button", name=name, exact=True)

    def press(self, name):
        button = self.button(name).first
        button.tap() if self.touch else button.click()

    def open_picker(self):
        if not self.find("#rule-set").is_visible():
            self.press("Menu")
        self.find("#rule-set").click()
        self.find(".picker[open]").wait_for()

    def switch_to(self, title):
        self.open_picker()
        self.press(title)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def centre(self, locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, locator):
        """Taps at once, with none of Playwright's waiting for the element to stand still."""
        pointer = self.page.touchscreen.tap if self.touch else self.page.mouse.click
        pointer(*self.centre(locator))

    def _send(self, method, event):
        self._devtools = self._devtools or self.page.context.new_cdp_session(self.page)
        self._devtools.send(method, event)

    def fingers(self, phase, *points):
        """A raw touch event: "Start", "Move", "End" or "Cancel", with (x, y, id) points."""
        touches = [dict(zip(("x", "y", "id"), point, strict=False)) for point in points]
        self._send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": touches})

    def tap_at(self, x, y, *, after=None, radius=1, clicks=1):
        """A tap of 60 ms that begins so many seconds `after` the last, however slow the machine."""
        # A new button ignores taps for one second, and rounding would decide one at just that.
        start = self._input_time + after if after else max(time.time(), self._input_time + 1.1)
        self._input_time = start + 0.06
        if self.touch:
            finger = {"x": x, "y": y, "radiusX": radius, "radiusY": radius}
            down = {"type": "touchStart", "touchPoints": [finger]}
            up = {"type": "touchEnd", "touchPoints": []}
        else:
            mouse = {"x": x, "y": y, "button": "left", "clickCount": clicks}
            down, up = {"type": "mousePressed", **mouse}, {"type": "mouseReleased", **mouse}
        method = f"Input.dispatch{'Touch' if self.touch else 'Mouse'}Event"
        for event, timestamp in ((down, start), (up, self._input_time)):
            self._send(method, {**event, "timestamp": timestamp})
            self.frame.evaluate("new Promise((done) => requestAnimationFrame(() => done()))")

    def hold(self, locator):
        self._held = self.centre(locator)
        if self.touch:
            self.fingers("Start", self._held)
        else:
            self.page.mouse.move(*self._held)
            self.page.mouse.down()

    def slide_to(self, x, y):
        if self.touch:
            self.fingers("Move", ((self._held[0] + x) / 2, (self._held[1] + y) / 2))
            self.fingers("Move", (x, y))
        else:
            self.page.mouse.move(x, y, steps=2)

    def release(self):
        self.fingers("End") if self.touch else self.page.mouse.up()

    def drag(self, card, onto):
        destination = self.centre(onto)
        self.hold(self.card(card))
        self.slide_to(*destination)
        self.release()

    def play(self, *moves):
        """Taps each move, but drags to a space where a tap might go elsewhere."""
        for move in moves:
            card, _, column = move.partition("-")
            if move == "deal":
                self.tap(self.find("[data-reserve]"))
            elif column and (card[0] != "K" or self.find("[data-column].empty").count() > 1):
                self.drag(card, self.column(column))
            else:
                self.tap_card(self.card(card))
        self.frame.evaluate(_AFTER_PAINT)

    def tap_card(self, card):
        """Taps again if the first tap fell where the last move had just landed."""
        before = self.frame.evaluate(_POSITION)
        self.tap(card)
        if self.frame.evaluate(_NOTHING_CAME_OF_IT, before):
            # That tap may have brought up a bar, for which the cards make room.
            self.frame.evaluate(_AFTER_PAINT)
            self.frame.evaluate(_AFTER_PAINT)
            self.tap(card)

    def columns(self):
        return self.frame.evaluate(_COLUMNS)

    def score(self, label):
        return self.find(f'#scores dt:text-is("{label}") + dd')

    @property
    def notice(self) -> Locator:
        return self.find("#notice")

    def expect_game(self, game):
        """The board shows exactly the engine's position."""
        position = game.position
        expect(self.score("Moves")).to_have_text(str(len(game.moves)))
        wanted = [
            ["down"] * down + [str(card) for card in column[down:]]
            for column, down in zip(position.columns, position.face_down, strict=True)
        ]
        # The game before may have had as many moves.
        until(lambda: self.columns() == wanted, seconds=30)
        assert self.find("[data-reserve] > .card").count() == len(position.reserve)
        assert self.find("[data-status]").get_attribute("data-status") == status_of(position)

    def wait_until_all_fetched(self):
        self.frame.wait_for_function(_HAS_FETCHED)

    def wait_until_kept_offline(self):
        self.wait_until_all_fetched()
        self.frame.evaluate(
            """async () => { while (!navigator.serviceWorker.controller)
                await new Promise((resume) => setTimeout(resume, 20)); }"""
        )


def gap(one, other):
    across, down = (
        max(0, one[start] - other[start] - other[length], other[start] - one[start] - one[length])
        for start, length in (("x", "width"), ("y", "height"))
    )
    return math.hypot(across, down)


def deal_one(*moves):
    return Game.parse(f"deal: 1\nmoves: {' '.join(moves)}")


def load_axe(table):
    if not table.page.evaluate("'axe' in window"):
        table.page.evaluate(Axe().axe_script)


def assert_accessible(table):
    """No axe violation, no sideways scrolling and no small target in the open panel."""
    load_axe(table)
    options = {"resultTypes": ["violations"]}
    assert (
        table.page.evaluate("(options) => axe.run('dialog', options)", options)["violations"] == []
    )
    assert table.find(".panel-body").evaluate("(body) => body.scrollWidth <= body.clientWidth")
    sides = table.find("dialog button:visible").evaluate_all(
        "(buttons) => buttons.flatMap((button) => [button.offsetWidth, button.offsetHeight])"
    )
    assert min(sides) >= 24
