"""Games that put the coach to work, and ways to talk to it."""

import re

from playwright.sync_api import expect

from harness.browser.lines import Line
from scorpion.words import message

BLUNDER = Line(3, "open", "AH QD 7C 2H 6S deal")
UNLUCKY = Line(
    5,
    "classic",
    "JC 9H KS-6 TH 7D 5H 2C 9D 8D 2S KC-7 7H QH QD TD 4D 5D 8C 8H 6H 4H JD TC 6D 2H JH 5S 6S 3S AS",
)
# The last move loses, and only a sideways shift in its place keeps the win.
SHIFTS_FIRST = Line(
    121,
    "open",
    "2D 4S QD KS-3 5H TS QC 4D 9C 9D 5C JC 3C JH AS 5D 3D KD-1 QS AC AD 8D 8C AH 7H KC-6 2S JS 8H "
    "QH KH-2 6D 9H 6C 9S 8S JD TD 6H TH 4H deal",
)
VISIBLE_KNOT = "?deal=7"
UNSEEN_KNOT = "?deal=12345&rules=classic"
OWN_GAME = "Open a game"
# What lies behind another entry of the menu.
WAYS = {
    OWN_GAME: ["Games", OWN_GAME],
    "Today's deal": ["Daily deal", "Play today's deal"],
    "Lesson": ["How to play", "One-minute lesson"],
    "Keys": ["How to play", "Keys"],
    "Find a card": ["Legal moves", "Find a card"],
}
ASIDES = {"Review": "#review", "Puzzles": "#puzzle", "Lesson": "#lesson"}


def choose(table, entry):
    if entry == "Can I win?":
        return table.press(entry)
    table.press("Menu")
    for name in WAYS.get(entry, [entry]):
        table.find("dialog[open]").get_by_role("button", name=name, exact=True).click()
    return None


def ask(table, entry):
    choose(table, entry)
    return table.find("#coach")


def aside(table, entry):
    """Waits for its bar: until then a move is one of the real game."""
    choose(table, entry)
    expect(table.find(ASIDES[entry])).to_be_visible()
    return table.find(ASIDES[entry])


def setting(table, label, value):
    choose(table, "Settings")
    panel = table.find("dialog")
    if label in ("Table", "Card backs"):
        panel.get_by_role("group", name=label).get_by_label(value).check()
    elif value is True:
        panel.get_by_label(label).check()
    else:
        panel.get_by_label(label).select_option(label=value)
    table.press("Close")


def plain_text(locator):
    return locator.text_content().replace("\ufe0e", "")


def expect_words(locator, words):
    """As they read, whatever draws their suits."""
    expect(locator).to_contain_text(re.compile("\ufe0e?".join(map(re.escape, words))))


def hint(table):
    # The last hint's mark would be read before this one's arrives.
    table.frame.evaluate("app.board.showHint(null)")
    table.press("Hint")
    return table.find("[data-hint]").get_attribute("data-hint")


def tap_marked(table):
    table.tap_card(table.find("[data-hint]"))


def win_by_hints(table, game):
    """By taps alone: a King is never dragged to its column."""
    while game.status == "playing":
        game.play(hint(table))
        tap_marked(table)
        expect(table.score("Moves")).to_have_text(str(len(game.moves)))
        assert len(game.moves) < 150
    assert game.status == "won"
    table.expect_game(game)


def paste(table, text):
    choose(table, OWN_GAME)
    table.find("textarea").fill(text)
    table.press("Play this")
    expect(table.find("dialog:not(:has(.problem:not(:empty)))")).to_have_count(0)


def game_field(table, name):
    return table.frame.evaluate("(name) => app.session.state.game[name]", name)


def in_english(answer):
    """An answer of the page's coach, with its messages made into words by Python."""
    if isinstance(answer, list):
        return [in_english(item) for item in answer]
    if not isinstance(answer, dict):
        return answer
    fields = {name: in_english(value) for name, value in answer.items()}
    return str(message(fields["id"], **fields["args"])) if "id" in fields else fields


def title_of(rules):
    return str(message(f"rules-{rules}"))


def deal_after(table, action):
    before = table.find("#deal").text_content()
    action()
    expect(table.find("#deal")).not_to_have_text(before)
    return int(game_field(table, "deal"))
