"""What features build on: modules, events, settings and games from a position."""

import posixpath
import re

import pytest
from playwright.sync_api import expect

from harness.browser.coach import setting
from harness.browser.lines import CLASSIC_WIN
from scorpion import Game
from scorpion.web.site import PAGE

MODULES = "() => void Object.assign(window, app)"
# Anything that a module could leave behind as it is imported.
IMPORT_ALL = """async (names) => {
    const deeds = [];
    const spied = [[EventTarget.prototype, "addEventListener"], [Storage.prototype, "getItem"],
        [document, "getElementById", "createElement", "createElementNS", "querySelector"],
        [window, "fetch", "matchMedia", "setTimeout", "setInterval"]];
    for (const [owner, ...methods] of spied)
        for (const method of methods) owner[method] = () => deeds.push(method);
    for (const name of names) await import(`/${name}`);
    return deeds;
}"""
LAYERS_WITHOUT_WORDS = ("engine", "store", "coach", "board")
SOURCES = {
    path.relative_to(PAGE).as_posix(): path.read_text("utf-8") for path in PAGE.rglob("*.js")
}


def scripted(table, query):
    table.open(query).page.evaluate(MODULES)
    return table.page


def imports_of(name, source):
    """The page's files that a module names, for their code or only for their types."""
    paths = re.findall(r'"(\.\.?/[^"]+\.js)"', source)
    return {posixpath.normpath(posixpath.join(posixpath.dirname(name), path)) for path in paths}


def may_import(name, other):
    here, there = name.split("/"), other.split("/")
    if here[0] == "engine":
        return there[0] == "engine"
    if there[0] != "features" or name in ("app.js", "main.js"):
        return True
    return here[0] == "features" and (here[1] == there[1] or there[2:] == ["index.js"])


def test_each_feature_is_a_folder_with_an_index():
    assert [it.name for it in PAGE.glob("features/[!.]*") if not (it / "index.js").exists()] == []


def test_imports_go_down_the_layers_and_never_inside_another_feature():
    imports = [(name, other) for name in SOURCES for other in imports_of(name, SOURCES[name])]
    assert [pair for pair in imports if not may_import(*pair)] == []


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("engine/links.js", "../store/storage.js"),
        ("ui/menu.js", "../features/stats/index.js"),
        ("features/win/index.js", "../stats/panel.js"),
    ],
)
def test_an_import_out_of_place_would_be_found(name, path):
    (other,) = imports_of(name, f'import {{ it }} from "{path}";')
    assert not may_import(name, other)


def test_no_module_keeps_a_variable():
    variable = re.compile(r"(?m)^(export )?(let|var) ")
    assert [name for name, source in SOURCES.items() if variable.search(source)] == []


def test_the_layers_without_words_import_alone_and_do_nothing(modules):
    names = [name for name in SOURCES if name.split("/")[0] in LAYERS_WITHOUT_WORDS]
    assert modules.evaluate(IMPORT_ALL, names) == []


def test_the_board_imports_no_rules():
    sources = "".join(source for name, source in SOURCES.items() if name.startswith("board/"))
    imported = set(re.findall(r'"\.\./(.*?)"', sources))
    assert imported == {"ui/after-paint.js", "engine/cards.js", "ui/dom.js"}


def test_a_change_is_told_in_phases_whatever_the_order_of_the_listeners(table):
    page = scripted(table, CLASSIC_WIN.query(-1))
    page.evaluate("""() => {
        window.heard = [];
        events.on("change", ({ kind, step, collected }) =>
            heard.push([kind, step, collected.length]));
        for (const name of ["show", "changing"]) events.on(name, () => heard.push(name));
    }""")
    table.play("5H")
    table.press("Undo")
    page.evaluate("session.jumpTo(3)")
    heard = page.evaluate("heard")
    assert (heard[::3], heard[1::3]) == (["changing"] * 3, ["show"] * 3)
    moved, *rest = heard[2::3]
    assert moved[:2] == ["moved", "5H"]
    assert moved[2] > 0
    assert rest == [["undone", "5H", 0], ["jumped", None, 0]]
    assert page.evaluate("session.state.game.assists") == ["link", "undo"]


def test_a_hint_is_shown_as_text(table):
    scripted(table, "?deal=1").evaluate("events.emit('hint', { move: '7D', text: '<b>Go.</b>' })")
    expect(table.card("7D")).to_have_attribute("data-hint", "7D")
    expect(table.notice).to_have_text("<b>Go.</b>")


def test_a_game_from_a_position_survives_a_reload(table):
    page = scripted(table, "?deal=1")
    page.evaluate("""() => { const { faceDown: hidden, ...piles } = session.state.position;
        opener.open(createGame({ start: { ...piles, hidden } })); }""")
    table.play("7C")
    assert page.url == table.address
    table.reload().expect_game(Game.parse("deal: 1\nmoves: 7C"))
    expect(table.find("#deal")).to_have_text("Your position")


def test_a_choice_is_remembered_and_styles_can_mirror_the_board(table):
    page = scripted(table, "?deal=1")
    page.evaluate("document.styleSheets[0].insertRule(':root[data-table=sea] { --mirrored: 1 }')")
    setting(table, "Table", "Sea")
    columns = [table.centre(table.column(number))[0] for number in range(1, 8)]
    assert columns == sorted(columns)
    assert table.centre(table.find("[data-reserve]"))[0] > columns[-1]
    expect(table.reload().find("html")).to_have_attribute("data-table", "sea")
