"""Opening and saving one's own game, with a server and without."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from harness.browser.coach import OWN_GAME, choose, game_field, paste
from harness.browser.lines import CLASSIC_WIN, OPEN_WIN
from harness.browser.table import game_after
from harness.support import CLASSIC_12345, random_game, run_of, scattered_position, thorough
from scorpion import Game, ScorpionError
from scorpion.engine.rules import RULE_SETS

READ = """async (texts) => {
    const { readGame } = await import("/engine/record-reader.js");
    const { recordOf } = await import("/engine/record.js");
    const read = (text) => { try { return readGame(text, "open"); } catch { return null; } };
    return JSON.stringify(JSON.parse(texts).map(read).map((game) => game && recordOf(game)));
}"""
EMPTY_COLUMNS = "3:\n4:\n5:\n6:\n7:\n"
UNSETTLED = [
    f"1: <AH> {run_of('S')}\n2: {run_of('H', 'K', '2')}\n{EMPTY_COLUMNS}moves: AH",
    f"1: {run_of('H')} {run_of('S')}\n2:\n{EMPTY_COLUMNS}",
    f"1: <KS> {run_of('S', 'Q')}\n2:\n{EMPTY_COLUMNS}",
    f"1: <2S> <AS>\n2: {run_of('S', 'K', '3')}\n{EMPTY_COLUMNS}",
]
SLIPS = [
    *" \t,;:#<>-?&=+%0189KTC\n\r\x0c\x85\u2028\ufeff\u2660\xa0\u2019",
    *("10", "??", "deal", "restart", "<AS>", "KS-1", " 5S", "&rules=", "&moves=", "&deal=7"),
    *("\nrules: open\n", "\nrules: classic\n", "\nrule: classic\n", "\nmoves: deal\n"),
    *("\nscorpion: 2\n", "\ndeal: 7\n", "\nreserve:\n", "\n8: 5S\n", "\n10:\n", "\nMy game\n"),
]


def sample_games():
    games = [random_game(n, rules, n % 50) for n in range(1, 26) for rules in RULE_SETS]
    games += [random_game(10**19 + n, "classic", 5) for n in range(10)]
    for game in games[:60]:
        games.append(Game(game.positions[len(game.moves) // 2]))
        for move in game.moves[len(game.moves) // 2 :]:
            games[-1].play(move)
    return games + [Game(scattered_position(seed)) for seed in range(100)]


def link_to(game):
    moves = ",".join(map(str, game.moves))
    return f"https://example.com/a/?deal={game.number}&rules={game.position.rules}&moves={moves}"


def mistyped(text, chance):
    lines = text.splitlines(keepends=True) or [""]
    at = chance.randrange(len(text) + 1)
    gap = chance.choice([found.start() for found in re.finditer(r"[\s&]|$", text)])
    dropped = chance.randrange(len(lines))
    return chance.choice(
        [
            text[:at] + chance.choice(SLIPS) + text[at:],
            text[:gap] + chance.choice(SLIPS) + text[gap:],
            text[:at] + text[at + chance.randrange(1, 4) :],
            text[:at] + text[at:].swapcase(),
            "".join(lines[:dropped] + lines[dropped + 1 :]),
            "".join(chance.sample(lines, len(lines))),
        ]
    )


def page_reads(modules, texts):
    return json.loads(modules.evaluate(READ, json.dumps(texts)))


def python_reads(text):
    try:
        return str(Game.parse(text))
    except ScorpionError:
        return None


def test_the_page_reads_all_that_it_or_python_writes(modules):
    games = sample_games()
    texts = [*map(str, games), *(link_to(game) for game in games if game.number), *UNSETTLED]
    saved = page_reads(modules, texts)
    assert None not in saved
    assert [str(Game.parse(record)) for record in saved] == [str(Game.parse(t)) for t in texts]
    assert page_reads(modules, saved) == saved


@pytest.mark.thorough
def test_mistyped_text_gives_pythons_game_or_none(modules):
    chance, games = random.Random(1), sample_games()
    sound = [*map(str, games), *(link_to(game) for game in games[:100]), *UNSETTLED * 20]
    texts = [mistyped(text, chance) for text in sound for _ in range(10)]
    texts += [mistyped(text, chance) for text in texts[::3]]
    texts += ["?deal=5&rules=&rules=classic", "deal: 1 # \x0cmoves: 7C", "deal: 1\nrules:"]
    saved = page_reads(modules, texts)
    read = {text: record for text, record in zip(texts, saved, strict=True) if record}
    assert 1000 < len(read) < len(texts) - 1000
    for text, record in read.items():
        assert str(Game.parse(record)) == python_reads(text), repr(text)


def test_a_remark_may_hold_any_letters_and_a_space_may_be_hard(modules):
    typed = "# Mum\u2019s game \u2013 7\u2666 first\n" + CLASSIC_12345.replace(": ", ":\xa0 ")
    assert page_reads(modules, [typed]) == page_reads(modules, [CLASSIC_12345]) != [None]


@pytest.fixture
def serverless(publish, new_table):
    table = new_table(address=publish()).open("?deal=1")
    yield table
    assert [url for url in table.requests if "api/" in url] == []


def open_file(table, content):
    choose(table, OWN_GAME)
    with table.page.expect_file_chooser() as chooser:
        table.press("Open a file")
    chooser.value.set_files({"name": "game.txt", "mimeType": "text/plain", "buffer": content})
    expect(table.find("dialog")).to_have_count(0)


@pytest.mark.parametrize("encoding", [thorough("utf-8"), thorough("utf-8-sig"), "utf-16"])
def test_a_pasted_position_is_played_saved_and_opened_again(serverless, encoding):
    table = serverless
    paste(table, CLASSIC_12345.lower())
    table.expect_game(Game.deal(12345, "classic"))
    table.play("AD")
    choose(table, OWN_GAME)
    with table.page.expect_download() as download:
        table.press("Save this game as a file")
    text = download.value.path().read_text()
    game = Game.parse("rules: classic\ndeal: 12345\nmoves: AD")
    assert Game.parse(text).positions == game.positions
    open_file(table.open("?deal=1"), text.replace("\n", "\r\n").encode(encoding))
    table.expect_game(game)


@pytest.mark.thorough
def test_a_link_and_a_deal_number_open_pasted_or_as_a_file(serverless):
    table = serverless
    paste(table, f" https://example.com/{CLASSIC_WIN.query(5)}#top\n")
    table.expect_game(game_after(CLASSIC_WIN, 5))
    assert game_field(table, "assists") == ["link"]
    paste(table, "12345")
    table.expect_game(Game.deal(12345, "classic"))
    open_file(table, f"{table.address}?deal=12\r\n".encode("utf-8-sig"))
    table.expect_game(Game.deal(12))
    open_file(table, b"77\r\n")
    table.expect_game(Game.deal(77))
    assert game_field(table, "assists") == []


LOOSE = "My game\ndeal: 1\nmoves: 7♣"


def test_looser_text_goes_to_the_server(table):
    paste(table.open("?deal=2"), LOOSE)
    table.expect_game(Game.parse(LOOSE))
    paste(table, f"My game\n{UNSETTLED[0]}")
    table.expect_game(Game.parse(UNSETTLED[0]))
    table.page.context.set_offline(True)
    paste(table, LOOSE)
    expect(table.find("dialog .problem")).to_contain_text("a game just as this page saves it")
    table.excuse("ERR_INTERNET_DISCONNECTED")


@pytest.mark.thorough
def test_with_no_server_the_page_says_what_it_can_read(serverless):
    causes = {LOOSE: "line 1, “My game”, is not understood", "deal: 1\nmoves: AS": "move 1, AS,"}
    causes[CLASSIC_12345.replace("KC", "KD")] = "K♦\ufe0e is there twice"
    causes[CLASSIC_12345.replace(" 2D", "")] = "2♦\ufe0e is missing"
    for text, cause in causes.items():
        paste(serverless, text)
        problem = serverless.find("dialog .problem")
        expect(problem).to_contain_text(cause)
        expect(problem).to_contain_text("Paste a link, a deal number")
        serverless.press("Close")
    serverless.expect_game(Game.deal(1))


def test_bad_text_is_refused_with_its_cause_and_nothing_is_lost(table):
    text = "deal: 1\nmoves: 7D <b>9X</b>"
    paste(table.open(OPEN_WIN.query(3)), text)
    problem = table.find("dialog .problem")
    expect(problem).to_contain_text("line 2")
    expect(problem).to_contain_text("<b>9X</b>")
    table.excuse("422", "api/parse")
    huge = {"name": "film.txt", "mimeType": "text/plain", "buffer": bytes(2**21)}
    table.find("input[type=file]").set_input_files(huge)
    expect(problem).to_contain_text("larger than 1 MB")
    table.press("Close")
    table.expect_game(game_after(OPEN_WIN, 3))
    choose(table, OWN_GAME)
    expect(table.find("textarea")).to_have_value(text)
