"""The page in other languages: how one is found, kept and fitted."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser.coach import BLUNDER, VISIBLE_KNOT, game_field
from harness.browser.launching import static_host
from harness.browser.lines import CLASSIC_WIN, NARROW, OPEN_WIN, STUCK, TINY, query_of, winning_line
from harness.support import RULE_NAMES, by_default, random_game, sized, thorough
from scorpion import Game, solve
from scorpion.web.config import Config
from scorpion.web.export import export_site
from scorpion.web.site import build_site
from scorpion.words import languages, message, speaking
from tests.browser.records import play_quickly

# Every text that is ever in the page's body.
WATCH = """window.seen = new Set();
new MutationObserver(() => document.body && seen.add(document.body.innerText))
    .observe(document, { subtree: true, childList: true, characterData: true });"""
# Words that are cut off by the screen or by what holds them, or that spill from their button.
CLIPPED = """() => {
    const root = document.querySelector("dialog[open]") ?? document.body;
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const faults = [];
    for (let text; (text = texts.nextNode()); ) {
        const holder = text.parentElement;
        const unseen = ".card, .dancer, select, textarea, #not-started";
        if (!text.data.trim() || holder.closest(unseen) || !holder.checkVisibility()) continue;
        const range = new Range();
        range.selectNode(text);
        const { left, right, top, bottom } = range.getBoundingClientRect();
        let [scrolls, spills] = [false, left < -1 || right > innerWidth + 1];
        for (let outer = holder; outer !== document.documentElement; outer = outer.parentElement) {
            const [box, style] = [outer.getBoundingClientRect(), getComputedStyle(outer)];
            if (style.clipPath !== "none") { spills = false; scrolls = true; break; }
            if (style.overflowX !== "visible" || outer.matches("button"))
                spills ||= left < box.left - 1 || right > box.right + 1;
            scrolls ||= style.overflowY === "auto";
        }
        if (spills || (!scrolls && (top < -3 || bottom > innerHeight + 3))) faults.push(text.data);
    }
    return faults;
}"""

# Whether a bar's words have to be scrolled, or the title runs into its neighbour.
CUT = """() => [...document.querySelectorAll(".bar > p, .story, h1, #deal")]
    .filter((it) => it.scrollHeight > it.clientHeight + 3 || it.scrollWidth > it.clientWidth + 1)
    .map((it) => it.textContent)"""


def words(language, id, **arguments):
    with speaking(language):
        return str(message(id, **arguments))


def expect_language(table, language):
    expect(table.find("html")).to_have_attribute("lang", language)
    expect(table.find("html")).to_have_attribute("dir", "rtl" if language == "ar" else "ltr")
    expect(table.button(words(language, "menu"))).to_be_visible()


def fetched_languages(table):
    return {found[1] for url in table.requests if (found := re.search(r"locales/(\w+)", url))}


@pytest.mark.parametrize(
    ("locale", "setting", "query", "language"),
    [
        thorough("pt-BR", None, "", "pt"),
        thorough("pt-BR", "ja", "", "ja"),
        ("pt-BR", "ja", "&lang=AR", "ar"),
        thorough("zh-Hans-CN", "xx", "&lang=../klingon", "zh"),
        thorough("fi", None, "", "en"),
    ],
)
def test_the_first_known_language_decides_and_no_other_is_fetched_or_shown(
    new_table, locale, setting, query, language
):
    table = new_table(locale=locale, settings={"language": setting}, script=WATCH)
    expect_language(table.open(f"?deal=12{query}"), language)
    assert table.page.title() == words(language, "site-title")
    assert fetched_languages(table) == {language} - {"en"}
    assert ("Undo" in table.page.evaluate("[...seen].join()")) == (language == "en")


@pytest.mark.thorough
def test_a_hosts_language_comes_before_the_browsers_and_its_name_stays_text(tmp_path, new_table):
    name = "{ $moves } <b>{ menu }"
    export_site(tmp_path, build_site("static", config=Config(name=name, language="de")))
    with static_host(tmp_path) as address:
        table = new_table(address=address, locale="fr").open("?deal=12")
        expect_language(table, "de")
        expect(table.find("h1")).to_have_text(name)
        play_quickly(table, OPEN_WIN.moves)
        table.press(words("de", "share"))
        shared = table.find("textarea").input_value()
        assert name in shared
        assert "lang" not in shared.split("?")[-1]
        assert table.page.title() == name
        expect_language(table.open("?lang=it"), "it")
        table.page.goto("about:blank")


@pytest.mark.thorough
def test_a_change_keeps_the_game_and_then_works_offline(exported, new_table):
    with static_host(exported) as host:
        table = new_table(address=host + "game/", service_workers="allow").open("?deal=12&lang=es")
        table.play(*OPEN_WIN.moves[:3])
        table.wait_until_kept_offline()
        table.press(words("es", "menu"))
        table.press(words("es", "settings"))
        table.frame.get_by_label(words("es", "setting-language")).select_option(label="Русский")
        expect_language(table, "ru")
        table.page.goto("about:blank")
    expect_language(table.open("?deal=12"), "ru")
    assert table.columns() == new_table().open(OPEN_WIN.query(3)).columns()
    assert fetched_languages(table) == {"es", "ru"}


def test_a_missing_or_broken_message_is_given_in_english(table):
    source = "language-name = Deutsch\nmenu = Menü\nhint = { $nothing }\n"
    table.page.route("**/locales/*", lambda route: route.fulfill(body=source))
    table.open("?deal=12&lang=de")
    for name in ("Menü", "Hint", "Undo"):
        expect(table.button(name)).to_be_visible()


def test_a_language_that_does_not_load_says_so_and_can_be_tried_again(table):
    table.page.route("**/locales/*", lambda route: route.abort())
    table.open("?deal=12&lang=de")
    expect(table.find(".bar:visible")).to_contain_text("Deutsch could not be loaded")
    table.page.unroute_all()
    table.press("Try again")
    expect_language(table, "de")
    table.excuse("ERR_FAILED")


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", {"the eight of hearts": "8H", "10 s": "TS", "Spade Queen": "QS", "8": None}),
        ("es", {"dama de picas": "QS", "el ocho de corazones": "8H", "tres": None}),
        thorough("pt", {"rainha de copas": "QH"}),
        thorough("fr", {"reine de pique": "QS", "l\u2019as de cœur": "AH"}),
        thorough("it", {"regina di picche": "QS", "fante di cuori": "JH"}),
        thorough("de", {"Herz Acht": "8H", "Pik-Dame": "QS"}),
        thorough("nl", {"harten koning": "KH"}),
        thorough("pl", {"ósemka kier": "8H"}),
        ("ru", {"восьмёрка червей": "8H", "дама пик": "QS"}),
        thorough("ja", {"ハートの8": "8H"}),
        thorough("zh", {"红桃八": "8H"}),
        thorough("ar", {"ملك الكبّة": "KH"}),
    ],
)
def test_find_a_card_knows_its_own_names_and_others(table, language, names):
    table.open(f"?deal=1&moves=deal&lang={language}")
    own = table.find("[data-card]").evaluate_all(
        "(cards) => cards.map((card) => [card.ariaLabel, card.dataset.card])"
    )
    labels = {card: label for label, card in own}
    table.keys("w")
    found = table.page.evaluate(
        """(typed) => typed.map((value) => {
            Object.assign(document.getElementById("card-field"), { value })
                .dispatchEvent(new Event("input"));
            return document.querySelector("dialog [role=status] [role=img]")?.ariaLabel ?? null;
        })""",
        [*labels.values(), *names],
    )
    assert found == [*labels.values(), *map(labels.get, names.values())]


def test_a_shared_win_does_not_list_its_rules_and_its_grade(table):
    table.open("?lang=de&rules=wasp")
    play_quickly(table, winning_line(game_field(table, "deal"), "wasp"))
    table.press(words("de", "share"))
    assert "(Wespe, leicht)" in table.find("textarea").input_value()


def test_arabic_keeps_the_columns_in_order_and_each_card_in_its_own_direction(table):
    table.open("?deal=12&lang=ar")
    lefts = [table.column(number).bounding_box()["x"] for number in range(1, 8)]
    assert lefts == sorted(lefts)
    table.press(words("ar", "hint"))
    expect(table.notice).to_contain_text(re.compile("\u2066[0-9AJQK]+[♣♦♥♠]\ufe0e?\u2069"))


@pytest.mark.parametrize("language", by_default("pl", of=languages()[1:]))
def test_the_coach_says_what_the_shell_says(table, language):
    table.open(f"?deal=7&lang={language}").find("#can-i-win").click()
    expect(table.find("#coach.knot")).to_be_visible()
    with speaking(language):
        clause = solve(Game.deal(7)).reason.links[0].text
    marks = "[\u2066-\u2069\ufe0e]"
    shown, said = (re.sub(marks, "", it) for it in (table.find("#coach").text_content(), clause))
    assert said[0].upper() + said[1:] in shown


def screens(table, language):
    """Goes to every panel and bar in turn, and names each."""

    def visit(query):
        table.open(f"{query}&lang={language}")

    visit(OPEN_WIN.query(3))
    table.play(OPEN_WIN.moves[3])
    yield "the table"
    table.page.evaluate("app.menu.open()")
    yield "the menu"
    entries = "daily.entry puzzles games show-me review pause guide statistics settings legal-moves"
    for entry in entries.split():
        table.page.evaluate("app.session.comeBack(); app.menu.open()")
        table.find(".menu[open] .menu-entries").get_by_text(
            words(language, entry), exact=True
        ).click()
        expect(table.find("dialog[open], .bar").first).to_be_visible()
        yield entry
        for tab in table.find(".chapter-tabs button:visible").all():
            tab.click()
            yield f"{entry},  {tab.text_content()}"
    table.page.evaluate("app.session.comeBack(); document.getElementById('rule-set').click()")
    yield "the picker"
    visit(STUCK.query())
    yield "no moves"
    visit(VISIBLE_KNOT)
    table.find("#can-i-win").click()
    table.find("#coach.knot").wait_for()
    yield "a knot"
    for line in (BLUNDER, CLASSIC_WIN._replace(text=" ".join(CLASSIC_WIN.moves[:3]))):
        visit(line.query())
        table.page.evaluate("app.commands.review.run()")
        expect(table.find(".figures")).to_be_enabled()
        yield "a review"
    table.find(".figures").click()
    yield "skill and luck"
    visit("?puzzle=1044")
    table.find("#puzzle .actions button").first.click()
    table.find("#chances").wait_for()
    yield "the best move"
    visit("?deal=12&beat=3725-60-shown-87")
    yield "a result to beat"
    play_quickly(table, OPEN_WIN.moves[4:])
    table.find(".banner").wait_for()
    yield "a win"


def assert_no_word_is_clipped(new_table, language, size, fonts):
    table = new_table(size, settings={"large-print": True}, fonts=fonts)
    checks = [CLIPPED, CUT] if size == NARROW else [CLIPPED]
    clipped = {
        screen: [text for check in checks for text in table.page.evaluate(check)]
        for screen in screens(table, language)
    }
    assert {screen: texts for screen, texts in clipped.items() if texts} == {}
    assert len(clipped) > 20


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("language", "size"),
    [(code, size) for code in ("de", "ru", "ja", "ar") for size in (NARROW, TINY)]
    + [(code, NARROW) for code in ("es", "fr", "it", "nl", "pl", "pt", "zh")],
)
def test_no_word_is_clipped_in_a_wide_font(new_table, language, size):
    assert_no_word_is_clipped(new_table, language, size, "wide")


@pytest.mark.thorough
@pytest.mark.parametrize(("language", "size"), [("ar", TINY), ("ar", NARROW), ("ru", TINY)])
def test_no_word_is_clipped_in_a_tall_font(new_table, language, size):
    assert_no_word_is_clipped(new_table, language, size, "tall")


@pytest.mark.parametrize("language", by_default("de", of=languages()))
def test_under_any_rules_a_narrow_phone_cuts_neither_the_deal_nor_a_review(new_table, language):
    table, cut = new_table(NARROW, settings={"large-print": True}), []
    for rules in sized(["two-suits"], RULE_NAMES):
        cut += table.open(f"?rules={rules}&lang={language}").page.evaluate(CUT)
        table.page.evaluate("app.opener.openDaily()")
        cut += table.page.evaluate(CUT) + table.page.evaluate(CLIPPED)
        game = random_game(int(game_field(table, "deal")), rules, 14)
        table.open(f"{query_of(game)}&lang={language}").page.evaluate("app.commands.review.run()")
        expect(table.find(".figures")).to_be_enabled()
        table.find(".track input").press("Home")
        for _ in game.moves:
            cut += table.page.evaluate(CUT)
            table.keys("ArrowRight")
    assert cut == []


OVERLAPS = """() => {
    const parts = [...document.querySelectorAll("h1, #chrome button, #scores > *")];
    const boxes = parts.filter((it) => it.offsetWidth).map((it) => {
        const range = new Range();
        range.selectNodeContents(it);
        return [it.textContent, range.getBoundingClientRect()];
    });
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 8;
    return boxes.flatMap(([name, box], i) => [
        ...(box.left < 0 || box.right > innerWidth ? [`${name} is off the screen`] : []),
        ...boxes.slice(0, i).filter(([, it]) => meet(box, it)).map(([it]) => `${name} on ${it}`),
    ]);
}"""


@pytest.mark.parametrize("language", by_default("ru", of=languages()))
def test_the_heading_holds_every_rule_set_in_any_size_of_print(new_table, language):
    faults = []
    for large_print, font_size in ((False, 16), (True, 16), (False, 24)):
        table = new_table(settings={"large-print": large_print}, font_size=font_size)
        table.open(f"?deal=1&lang={language}")
        for size in (NARROW, (375, 667), (894, 670), (1060, 670)):
            table.page.set_viewport_size({"width": size[0], "height": size[1]})
            for rules in sized(["three-blind-mice"], RULE_NAMES):
                table.page.evaluate("(rules) => app.opener.newDeal(rules)", rules)
                table.page.evaluate("new Promise(requestAnimationFrame)")
                faults += [
                    (large_print, font_size, size, it) for it in table.page.evaluate(OVERLAPS)
                ]
    assert not faults, str(faults)
