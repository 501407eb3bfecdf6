"""What the browser keeps of a player's games, and the panels that show it."""

import json
import re

from playwright.sync_api import expect

from harness.browser.coach import choose, game_field, title_of
from harness.browser.lines import winning_line

NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("refused", "SecurityError"); } });"""
FULL_STORAGE = """Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError"); };"""
# As a tab that is frozen, or kept for the Back button.
HEARS_NOTHING = """window.frozen = true;
addEventListener("storage", (event) => frozen && event.stopImmediatePropagation(), true);"""


def saved_games(table):
    stored = table.page.evaluate("({ ...localStorage })")
    return {key: json.loads(text) for key, text in stored.items() if ":game:" in key}


SESSION = "const { session } = app;"
FIGURES = """(dialog) => Object.fromEntries([...dialog.querySelectorAll(".tiles div, tr")].map(
    ({ children: [name, ...cells] }) => [name.textContent, cells.map((c) => c.textContent)]))"""


def play_quickly(table, moves):
    script = f"async (moves) => {{ {SESSION} for (const move of moves) session.play(move); }}"
    table.page.evaluate(script, moves)


def open_statistics(table):
    table.press("Menu")
    table.press("Statistics")
    return table.frame.get_by_role("dialog", name="Statistics")


def figures(table):
    shown = open_statistics(table).evaluate(FIGURES)
    table.press("Close")
    return shown


def unjudged(entries):
    """The results, but for what the coach adds some time after a game ends."""
    judged = r',"(skill|rated|stake|cost)":\d+|,"habits":\[(\[.*\])?\]'
    return {key: re.sub(judged, "", text) for key, text in entries.items() if ":result:" in key}


def stored(table):
    return unjudged(table.page.evaluate("({ ...localStorage })"))


def having(*results):
    """A script that stores them."""
    entries = {f"scorpion:result:{one['id']}": {"version": 1, "value": one} for one in results}
    return f"""for (const [key, stored] of Object.entries({json.dumps(entries)}))
        localStorage[key] ??= JSON.stringify(stored);"""


def rated(number, cost=0, **fields):
    """A result that the coach has judged. A random move's cost would be its stake."""
    return result(number, **{"rated": 60, "stake": 100, "cost": cost, "habits": [], **fields})


def result(number, status="won", **fields):
    return {
        "id": f"game{number}",
        "rules": "open",
        "deal": str(1000 + number),
        "daily": None,
        "status": status,
        "winnable": None,
        "at": 1_700_000_000_000 + number,
        "moves": 60,
        "elapsed": 300_000,
        "assists": [],
        **fields,
    }


def file_of(*results, **fields):
    content = {"format": "scorpion-statistics", "version": 1, "results": results, **fields}
    return json.dumps(content, indent=1)


def import_file(table, content, says):
    data = content.encode() if isinstance(content, str) else content
    status = table.find("dialog [role=status]")
    status.evaluate("(element) => element.replaceChildren()")
    with table.page.expect_file_chooser() as chooser:
        table.press("Import")
    chooser.value.set_files({"name": "s.json", "mimeType": "application/json", "buffer": data})
    expect(status).to_contain_text(says)


def exported(table):
    open_statistics(table)
    with table.page.expect_download() as download:
        table.press("Export")
    table.press("Close")
    return download.value.path().read_text(encoding="utf-8")


def send(sender, receiver, says="."):
    text = exported(sender)
    open_statistics(receiver)
    import_file(receiver, text, says)
    receiver.press("Close")


def listed(table):
    choose(table, "Games")
    rows = table.find(".games li > div:first-child")
    expect(table.find(".games")).to_be_visible()
    texts = [
        f"{row.locator('b').inner_text()}: {row.locator('p + p').inner_text()}"
        for row in rows.all()
    ]
    table.press("Close")
    return texts


def act_on(table, row, name):
    choose(table, "Games")
    table.find(".games li").filter(has_text=row).get_by_role("button", name=name).click()


def winning_moves(table):
    return winning_line(game_field(table, "deal"))


def win_this_deal(table):
    play_quickly(table, winning_moves(table))
    expect(table.find(".banner")).to_contain_text("You won")
    return table.find(".banner")


def win_deals(table, *deals):
    for deal in deals:
        play_quickly(table.open(f"?deal={deal}"), winning_line(deal))


def tiles(table):
    shown = table.find("dialog[open]").evaluate(FIGURES)
    return {name: shown[name] for name in ("Played", "Won", "Streak") if name in shown}


def turn_to(table, rules):
    """Says whether the rule set has a tab."""
    tab = table.find(".chapter-tabs").get_by_role("button", name=title_of(rules), exact=True)
    return tab.count() and tab.evaluate("(button) => !button.click()")
