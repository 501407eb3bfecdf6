"""axe-core's WCAG 2.2 AA rules, on the board and on whatever the menu opens."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from harness.browser.coach import BLUNDER, UNSEEN_KNOT, ask
from harness.browser.lines import CLASSIC_WIN, FIFTY_CARD_COLUMN, MICE, OPEN_WIN, STUCK
from harness.browser.table import WCAG_22_AA, load_axe
from harness.support import by_default, thorough, until

EVERY_AID = dict.fromkeys(["four-colour", "large-print", "left-handed", "move-buttons"], True)
THEMES = {
    "light": {"color_scheme": "light"},
    "dark": {"color_scheme": "dark", "size": (390, 844)},
    "forced": {"forced_colors": "active"},
    "tiny with every aid": {"size": (348, 261), "settings": EVERY_AID},
    "tiny and tall": {"size": (348, 261), "settings": EVERY_AID, "fonts": "tall"},
}
RUN = """async (options) => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const { violations } = await axe.run(scope, options);
    const found = violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    const body = scope.querySelector(".panel-body");
    return body?.scrollWidth > body?.clientWidth ? [...found, "scrolls sideways"] : found;
}"""


@pytest.fixture
def themed(request, new_table):
    return new_table(reduced_motion="reduce", **THEMES[request.param])


def violations(table):
    load_axe(table)
    return table.page.evaluate(RUN, WCAG_22_AA)


@pytest.mark.parametrize("themed", by_default("tiny with every aid", of=THEMES), indirect=True)
def test_the_board_in_every_state(themed):
    for query, keys in (
        (FIFTY_CARD_COLUMN.query(35), ["k", "c", "Enter"]),
        (STUCK.query(), ["9", "s"]),
        (OPEN_WIN.query(), []),
        (MICE.query(0), ["e"]),
    ):
        themed.open(query).keys(*keys)
        assert violations(themed) == [], query
    themed.open_picker()
    assert violations(themed) == []


@pytest.mark.thorough
@pytest.mark.parametrize("themed", THEMES, indirect=True)
def test_the_menu_and_every_panel_in_it(themed):
    table = themed

    def start():
        table.open(BLUNDER.query()).press("Menu")

    start()
    found = {"Menu": violations(table)}
    names = table.find(".menu-entries button").all_inner_texts()
    assert {"How to play", "Puzzles", "Settings", "Legal moves", "Games"} <= set(names)
    for name in [name for name in names if name not in ("Redo", "Restart", "New deal")]:
        table.find(".menu").get_by_role("button", name=name, exact=True).click()
        answered = table.find("dialog[open]:not(.menu), #coach, .bar.aside")
        expect(answered.filter(has_not_text="Thinking")).to_be_visible()
        found[name] = violations(table)
        if name == "Games":
            for tab in table.find(".chapter-tabs button").all():
                tab.click()
                found[tab.inner_text()] = violations(table)
        if table.find("dialog[open]").count():
            table.keys("Escape", "m")
        else:
            start()
    table.keys("Escape", "?")
    found["Keys"] = violations(table)
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.thorough
def test_a_tall_font_alone_makes_no_bar_scroll(new_table):
    table = new_table((348, 261), fonts="tall")
    words = ask(table.open(UNSEEN_KNOT), "Can I win?").locator("p")
    expect(words).to_contain_text("cannot be won")
    assert words.evaluate("(words) => words.scrollHeight - words.clientHeight") == 0
    assert violations(table) == []


@pytest.mark.parametrize(
    "opening", ["app.messages.showBar('')", thorough("app.commands.review.run()")]
)
def test_a_bars_words_take_the_keys_only_while_they_scroll(new_table, opening):
    table = new_table((348, 261)).open(BLUNDER.query())
    table.page.evaluate(f"void {opening}")
    words, button = table.find(".bar > p"), table.find(".bar button").first
    expect(button).to_be_visible()
    if "review" in opening:
        # A mistake's reason is longer than the bar, and the first move's words are not.
        expect(words).to_have_attribute("tabindex", "0")
        table.find("#review").get_by_label("Timeline").fill("0")
    expect(words).not_to_have_attribute("tabindex", "0")
    words.evaluate("(words) => words.append('Words and more words. '.repeat(20))")
    # Chromium would stop there unasked, but Safari would not.
    expect(words).to_have_attribute("tabindex", "0")
    button.focus()
    table.keys("Shift+Tab", "ArrowDown")
    expect(words).to_be_focused()
    until(lambda: words.evaluate("(words) => words.scrollTop > 0"))
    button.focus()
    table.page.set_viewport_size({"width": 1280, "height": 1000})
    expect(words).not_to_have_attribute("tabindex", "0")


@pytest.mark.thorough
@pytest.mark.parametrize(("size", "scheme"), [((348, 261), "dark"), ((390, 844), "light")])
def test_every_state_fits_and_passes_axe(new_table, size, scheme):
    table = new_table(size, reduced_motion="reduce", color_scheme=scheme)

    def check(selector):
        box = table.find(selector).bounding_box()
        assert 0 <= box["x"] <= size[0] - box["width"]
        assert 0 <= box["y"] <= size[1] - box["height"]
        assert table.find(selector).evaluate("(shown) => shown.scrollWidth <= shown.clientWidth")
        results = Axe().run(table.page, context=selector, options=WCAG_22_AA)
        assert results.violations_count == 0, results.generate_report()

    ask(table.open(UNSEEN_KNOT), "Can I win?")
    check("#coach:has(.primary)")
    table.press("Reveal them")
    check(".knot")
    table.open(STUCK.query())
    check("#no-moves")
    ask(table.open(BLUNDER.query()), "Review")
    check("#review")
    table.press("Back to my game")
    ask(table, "Can I win?")
    check("#coach:has(.primary)")
    table.press("Rewind")
    ask(table, "Show me")
    table.press("Forward")
    check(".line")
    ask(table, "Open a game")
    check("dialog:has(textarea)")


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("query", "buttons"),
    [
        (CLASSIC_WIN.query(24), ["Hint"]),
        (STUCK.query(), []),
        (OPEN_WIN.query(), []),
        ("?deal=1", ["Menu"]),
        ("?deal=1", ["Menu", "How to play"]),
        ("?deal=1", ["Deal 1"]),
    ],
    ids=["board", "stuck", "won", "menu", "guide", "deal"],
)
def test_axe_finds_no_violation(new_table, query, buttons):
    table = new_table(reduced_motion="reduce").open(query)
    for name in buttons:
        table.press(name)
    results = Axe().run(table.page, options=WCAG_22_AA)
    assert results.violations_count == 0, results.generate_report()
