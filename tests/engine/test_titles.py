"""A rule set's name is read in every language, and a title that may mean one is never skipped."""

import pytest

from harness.support import CLASSIC_12345
from scorpion import Game, NotationError
from scorpion.engine.rules import RULE_SETS, rule_set
from scorpion.words import languages, message, speaking


def said(language, id, **arguments):
    with speaking(language):
        return str(message(id, **arguments))


def game_of(text, rules=None):
    game = Game.parse(text, rules)
    return game.number, str(game.position.rules)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_name_is_read_as_the_page_shows_it(language, rules):
    name = said(language, f"rules-{rules}")
    forms = ["{}\ndeal: 12", "deal: 12\nrules: {}", "Mode: {}\n12", "Deal 12 ({})", "deal: 12, {}"]
    for form in forms:
        assert game_of(form.format(name)) == game_of(form.format(name.upper())) == (12, rules)
    assert game_of("12", name) == (12, rules)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("rules", [name for name in RULE_SETS if name != "open"])
def test_a_name_among_other_words_must_be_the_games(language, rules):
    text = f"Ann: {said(language, f'rules-{rules}')} (Tuesday)\ndeal: 12"
    with pytest.raises(NotationError, match=r"line 1: .* may name the rules"):
        Game.parse(text)
    assert game_of(text, rules) == (12, rules)


@pytest.mark.parametrize(
    ("name", "rules"),
    [("guepe", "wasp"), ("Blinde Ma\u0308use", "three-blind-mice"), ("all-face-up", "open")],
)
def test_a_name_needs_no_accents(name, rules):
    assert game_of(f"{name}\ndeal: 12") == game_of("12", name) == (12, rules)


def test_a_shown_name_takes_house_rules_and_leaves_ones_own_name_alone():
    assert str(rule_set("Klassisch/space=any-card")) == "classic/space=any-card"
    own = "osa/face-down=1-1-1-1-0-0-0/reserve=dealt/space=king"
    assert game_of(f"rules: {own}\ndeal: 12") == (12, own)


@pytest.mark.parametrize(
    "title",
    [
        *("Scorpion's Tail", "Scorpion\u2019s tail", "scorpionstail", "Scorpian Tale"),
        *("Single suit Scorpion", "Suits: 2", "Siuts: 2", "Two suts", "two suites", "4 suits"),
        *("2suit", "onesuit", "2-suited", "TwoSuitScorpion", "Single siut", "2 Suíts"),
        *("Scorpion 2", "Scorpion no. 2", "Scorpoin II", "Scorpion two", "Скорпион 2", "蝎子2"),
        *("Whasp", "Wsap", "WaspSolitaire", "3 blind mouse", "threeblindmice", "Klassik"),
        *("2 Farben", "Zweifarbig", "deux couleurs", "1 palo", "dwukolorowy", "одной мастью"),
        *("一种花色", "4スートで", "بنوعين", "Two colours", "Spades only", "Spider"),
    ],
)
def test_a_title_that_may_mean_other_rules_is_refused(title):
    for rest in ("deal: 12", "Deal 12", "All face up\ndeal: 12"):
        with pytest.raises(NotationError, match=r"line 1: .* may name the rules"):
            Game.parse(f"{title}\n{rest}")
    for rest in ("rules: wasp\ndeal: 12", "Mode: wasp\n12", "/?deal=12&rules=wasp"):
        assert game_of(f"{title}\n{rest}") == (12, "wasp")


@pytest.mark.parametrize(
    ("title", "code_page"), [("Guêpe", "cp1252"), ("Clásico", "cp1252"), ("Классика", "cp1251")]
)
def test_a_name_in_an_old_code_page_is_refused(title, code_page):
    with pytest.raises(NotationError, match="may name the rules"):
        Game.parse(f"{title}\ndeal: 12".encode(code_page))
    assert game_of("At the café\ndeal: 12".encode("cp1252")) == (12, "open")


def test_scorpion_2_is_no_deal_number():
    with pytest.raises(NotationError, match="no game found"):
        Game.parse("Scorpion 2")
    assert game_of("Scorpion #2") == game_of("Scorpion deal 2") == (2, "open")


def test_a_title_is_held_against_the_rules_that_were_asked_for_and_the_cards():
    assert game_of("Scorpion, 2 suits\ndeal: 12", "two-suits") == (12, "two-suits")
    with pytest.raises(NotationError, match="may name the rules"):
        Game.parse("Scorpion, 2 suits\ndeal: 12", "one-suit")
    position = CLASSIC_12345.partition("\n")[2]
    assert game_of(f"Four suits\n{position}") == (None, "classic")
    with pytest.raises(NotationError, match="may name the rules"):
        Game.parse(f"Scorpion's Tail\n{position}")


@pytest.mark.parametrize(
    "title",
    [
        *("My game from Tuesday", "It was a nice one", "Two hours, three tries", "Some of mine"),
        *("Scorpion: a hard one", "Scorpion is fun", "Scorpion 2024", "Stuck on the 9 of spades"),
        *("Suitable for beginners", "In pursuit of a win", "In detail", "Trial run"),
        *("Je suis bloqué", "Meine Partie vom Dienstag", "No se me da bien", "Sem ajuda"),
        *("Партия мастера", "火曜日のゲーム", "لعبة واحدة يوم الثلاثاء"),
        *(said(language, "site-title") for language in languages()),
    ],
)
def test_a_harmless_title_is_skipped(title):
    assert game_of(f"{title}\ndeal: 12") == (12, "open")


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_shared_win_opens_as_its_link(language, rules):
    named = "" if rules == "open" else f"&rules={rules}"
    link = f"https://example.org/?deal=501158{named}&beat=95-52-none-80"
    game = {"kind": "deal", "deal": "501158", "kind-of-deal": message(f"rules-{rules}")}
    dare = said(language, "share-win.skill", percent=80)
    for site in (message("site-name"), "#1 Wasp & Two Suits club, 7D 7C"):
        for help in ("unhelped", "helped", "shown"):
            feat = said(language, f"share-win.{help}", site=site, moves=52, time="1:35", **game)
            won = Game.parse(f"{feat} {dare} {link}\n")
            assert (str(won), won.assumes_rules) == (str(Game.deal(501158, rules)), False)


def test_a_shared_link_in_a_remark_is_not_the_game():
    assert game_of("deal: 5 # not https://example.org/?deal=12&beat=95-52-none") == (5, "open")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Two suit game: https://example.org/?deal=12", "may name the rules"),
        ("Two suit game\nhttps://example.org/?deal=12&beat=95-52-none", "may name the rules"),
        ("https://example.org/?deal=5 or /?deal=12&beat=95-52-none", "a second link"),
    ],
)
def test_only_a_shared_win_has_its_words_passed_over(text, cause):
    with pytest.raises(NotationError, match=cause):
        Game.parse(text)
