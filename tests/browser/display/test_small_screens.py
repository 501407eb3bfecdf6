"""Panels, bars and buttons on the smallest screens, and in Large print."""

from functools import partial

import pytest
from playwright.sync_api import expect

from harness.browser.coach import BLUNDER, OWN_GAME, aside, ask, choose
from harness.browser.lines import FIFTY_CARD_COLUMN, MICE, NARROW, OPEN_WIN, SIZES, STUCK, TINY
from harness.browser.table import gap
from harness.support import thorough, until
from scorpion import Game, solve
from scorpion.web.site import build_site

# Each layout where it has least room.
TIGHT = [
    (375, 667),
    (568, 320),
    (559, 300),
    (600, 800),
    (768, 1024),
    (860, 600),
    (880, 600),
    (890, 600),
    (900, 600),
    (940, 600),
    (1000, 600),
    (1060, 600),
    (1300, 700),
    (1536, 730),
    (1500, 900),
]
EVERY_SIZE = [*SIZES, NARROW, *TIGHT, (1400, 540)]
KNOT_IN_LAST_COLUMN = "?deal=18"
CAUSE_AND_KNOT = "?deal=9&rules=wasp&moves=QH,AS,QC,TD,QS,2C,9C,deal,JS,3D,6H"
PANELS = ["Games", "Daily deal", "Statistics", "Settings", "Legal moves", "Find a card", OWN_GAME]
REFUSE_TO_SAVE = "Storage.prototype.setItem = () => { throw new Error('full'); };"
# Each piece of text that shows, but for the cards' own, with its element and its box.
TEXTS = """const texts = () => {
    const scope = document.querySelector("dialog[open]") ?? document.body;
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
        const { parentElement: element, data } = walker.currentNode;
        const apart = "#board, .face, .sketch, .signs, .visually-hidden, .icon-only";
        if (!data.trim() || element.closest(apart) || !element.checkVisibility()) continue;
        const range = new Range();
        range.selectNode(walker.currentNode);
        found.push({ element, text: data.trim(), box: range.getBoundingClientRect() });
    }
    return found;
};"""
SPILLS = f"""() => {{ {TEXTS}
    const faults = [];
    for (const {{ element, text, box }} of texts()) {{
        const frame = element.closest(".button, .title, .tiles div, .bar, .panel, #chrome, body");
        if (element.id === "deal" || getComputedStyle(frame).display === "contents") continue;
        const {{ left, right }} = frame.getBoundingClientRect();
        const low = box.bottom > innerHeight && !element.closest("dialog, .bar > p");
        if (low || box.left < Math.max(left, 0) - 1 || box.right > Math.min(right, innerWidth) + 1)
            faults.push(text);
    }}
    for (const part of document.querySelectorAll(".panel-body, .sketch, #heading, #masthead"))
        if (part.scrollWidth > part.clientWidth) faults.push(part.className || part.id);
    return faults;
}}"""
NOT_ENLARGED = f"""() => {{ {TEXTS}
    const shown = texts();
    const sizes = (large) => {{
        document.documentElement.setAttribute("data-large-print", large);
        return shown.map(({{ element }}) => parseFloat(getComputedStyle(element).fontSize));
    }};
    const [large, plain] = [sizes(true), sizes(false)];
    return shown.filter((_, i) => large[i] < 1.08 * plain[i]).map(({{ text }}) => text);
}}"""
TOO_SMALL = f"""() => {{ {TEXTS}
    const isSmall = ({{ element }}) => parseFloat(getComputedStyle(element).fontSize) < 12;
    return texts().filter(isSmall).map(({{ text }}) => text);
}}"""


def named(value):
    return "{}x{}".format(*value) if isinstance(value, tuple) else None


def phone(new_table, size, *, large=False, **options):
    settings = {"large-print": large}
    return new_table(size, touch=True, reduced_motion="reduce", settings=settings, **options)


def every_screen(table):
    """Shows each panel and bar in turn, and yields its name."""
    table.open(BLUNDER.query(-1)).play("deal")
    table.press("Menu")
    yield "Menu"
    for name in [*PANELS, "How to play"]:
        table.keys("Escape")
        choose(table, name)
        expect(table.find("dialog[open]:not(.menu)")).to_be_visible()
        yield name
    for name in ("Rules", "Method", "Relatives"):
        table.press(name)
        yield name
    table.keys("Escape")
    table.open_picker()
    yield "picker"
    table.keys("Escape", "?")
    expect(table.frame.get_by_role("dialog", name="Keys")).to_be_visible()
    yield "Keys"
    table.keys("Escape")
    choose(table, "Games")
    table.press("Share")
    expect(table.frame.get_by_label("Link")).to_be_attached()
    yield "Share"
    table.keys("Escape")
    expect(ask(table, "Can I win?")).to_contain_text("could no longer win")
    yield "verdict"
    choose(table, "Review")
    expect(table.button("Compare moves")).to_be_visible()
    yield "Review"
    table.press("Back to my game")
    aside(table, "Puzzles")
    yield "puzzle"
    table.open("?puzzle=1044").press("Show the answer")
    expect(table.button("Compare moves")).to_be_visible()
    yield "the best move"
    table.open(OPEN_WIN.query(4))
    expect(ask(table, "Show me")).to_have_class("bar line")
    yield "Show me"
    expect(table.open(OPEN_WIN.query()).find(".banner")).to_be_visible()
    yield "won"
    ask(table.open(KNOT_IN_LAST_COLUMN), "Can I win?")
    expect(table.find("#knot b").first).to_be_visible()
    yield "knot"
    ask(table.open(CAUSE_AND_KNOT), "Can I win?")
    expect(table.button("Show the stuck cards")).to_be_visible()
    yield "cause and knot"
    table.page.add_init_script(REFUSE_TO_SAVE)
    table.open(STUCK.query(-1)).play(STUCK.moves[-1])
    expect(table.find("#not-saving, #no-moves")).to_have_count(2)
    yield "stuck and not saving"


def faults_on_every_screen(table, script):
    found = {name: table.page.evaluate(script) for name in every_screen(table)}
    return {name: faults for name, faults in found.items() if faults}


@pytest.mark.parametrize("size", [thorough(NARROW), TINY], ids=named)
@pytest.mark.parametrize("large", [thorough(False), True], ids=["plain", "large print"])
def test_no_text_in_any_panel_or_bar_spills_or_is_under_12_pixels(new_table, size, large):
    assert (
        faults_on_every_screen(
            phone(new_table, size, large=large), f"[({SPILLS})(), ({TOO_SMALL})()].flat()"
        )
        == {}
    )


@pytest.mark.thorough
@pytest.mark.parametrize("size", [TINY, (894, 670)], ids=named)
def test_large_print_reaches_all_text(new_table, size):
    assert faults_on_every_screen(phone(new_table, size), NOT_ENLARGED) == {}


@pytest.mark.thorough
@pytest.mark.parametrize("large", [False, True], ids=["plain", "large print"])
def test_the_title_scores_and_buttons_keep_to_their_places(new_table, large):
    table = phone(new_table, NARROW, large=large)
    for query in (OPEN_WIN.query(), MICE.query()):
        table.open(query)
        for width, height in EVERY_SIZE:
            table.page.set_viewport_size({"width": width, "height": height})
            table.page.evaluate("new Promise(requestAnimationFrame)")
            assert table.page.evaluate(SPILLS) == [], (width, height)


def touches(*locators):
    """False too while a redraw has one of them out of the document."""
    boxes = [locator.bounding_box() for locator in locators]
    return all(boxes) and gap(*boxes) == 0


def assert_a_slip_leaves_no_game(table):
    scope = table.find("dialog[open]" if table.find("dialog[open]").count() else "body")

    def boxes(*names):
        found = [scope.get_by_role("button", name=name, exact=True).all() for name in names]
        return [button.bounding_box() for buttons in found for button in buttons]

    steps, exits = boxes("Undo", "Redo"), boxes("Restart", "New deal")
    assert min(gap(step, leave) for step in steps for leave in exits) >= 28, (
        table.page.viewport_size
    )


@pytest.mark.thorough
@pytest.mark.parametrize("coach", [True, False], ids=["coach", "no coach"])
def test_new_deal_and_restart_lie_well_away_from_undo_and_redo(publish, new_table, server, coach):
    address = server if coach else publish(build_site("static", coach_nodes=0))
    table = phone(new_table, NARROW, address=address).open(STUCK.query())
    for width, height in EVERY_SIZE:
        table.page.set_viewport_size({"width": width, "height": height})
        table.page.evaluate("new Promise(requestAnimationFrame)")
        assert_a_slip_leaves_no_game(table)
        if not table.button("Redo").count():
            table.press("Menu")
            assert_a_slip_leaves_no_game(table)
            table.press("Close")


@pytest.mark.parametrize("size", [thorough(NARROW), TINY], ids=named)
def test_a_knots_numbers_stay_on_the_screen_and_beside_their_cards(new_table, size):
    table = phone(new_table, size, large=True).open(KNOT_IN_LAST_COLUMN)
    ask(table, "Can I win?")
    for number, link in enumerate(solve(Game.deal(18).position).reason.links):
        badge = table.find("#knot b").nth(number)
        expect(badge).to_be_in_viewport(ratio=0.99)
        until(partial(touches, badge, table.card(link.cards[0])))


def test_a_dead_entry_in_the_menu_looks_dead_and_says_why(new_table):
    table = phone(new_table, TINY).open("?deal=1&moves=7C")
    table.press("Menu")
    expect(table.button("New deal")).to_be_in_viewport(ratio=0.8)
    expect(table.button("Restart")).to_be_enabled()
    expect(table.button("Redo")).to_be_disabled()
    expect(table.button("Redo")).to_have_css("opacity", "0.45")
    table.button("Redo").scroll_into_view_if_needed()
    table.tap(table.button("Redo"))
    expect(table.notice).to_have_text("Nothing to redo.")
    table.press("Undo")
    table.press("Menu")
    expect(table.button("Redo")).to_be_enabled()
    expect(table.button("Restart")).to_be_disabled()


def test_a_panels_answer_comes_into_view_each_time(new_table):
    table = phone(new_table, TINY, large=True).open("?deal=1")
    table.press("Menu")
    table.press("Deal 1")
    for _ in range(2):
        table.find(".panel-body").evaluate("(body) => body.scrollTo(0, 0)")
        table.press("Copy link to this deal")
        expect(table.frame.get_by_text("Link copied.")).to_be_in_viewport(ratio=0.95)
    table.frame.get_by_label("Deal number").fill("x")
    table.press("Play")
    expect(table.frame.get_by_role("alert")).to_be_in_viewport(ratio=0.95)


def test_one_bar_shows_at_a_time(new_table):
    table = new_table(TINY).open(FIFTY_CARD_COLUMN.query())
    table.press("Menu")
    table.press("New deal")
    expect(table.find("#resume")).to_be_visible()
    expect(ask(table, "Can I win?")).to_contain_text("Yes")
    expect(table.find(".bar:visible")).to_have_id("coach")
    table.press("Dismiss")
    expect(table.find(".bar:visible")).to_have_id("resume")


@pytest.mark.parametrize(
    "size", [thorough((390, 844)), thorough((320, 568)), thorough((568, 320)), (348, 261)]
)
def test_can_i_still_win_is_one_tap_even_in_large_print(new_table, size):
    table = new_table(size, touch=True, settings={"large-print": True}).open("?deal=12")
    expect(ask(table, "Can I win?")).to_contain_text("Yes")
