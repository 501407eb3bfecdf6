"""Addresses and links: sound, mangled and bad."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser.launching import INSECURE_HOST
from harness.browser.lines import CLASSIC_WIN, OPEN_WIN
from harness.browser.table import game_after
from harness.support import thorough
from scorpion import Game


def test_the_bare_address_deals_afresh_and_offers_the_unfinished_game(table):
    table.open()
    first = re.fullmatch(r".*\?deal=(\d+)", table.page.url)[1]
    table.expect_game(Game.deal(first))
    expect(table.button("Resume")).to_have_count(0)
    table.open(OPEN_WIN.query(5)).open(CLASSIC_WIN.query()).open()
    fresh = re.fullmatch(r".*\?deal=(\d+)", table.page.url)[1]
    assert fresh not in (str(OPEN_WIN.deal), str(CLASSIC_WIN.deal))
    table.expect_game(Game.deal(fresh))
    table.press("Resume")
    table.expect_game(game_after(OPEN_WIN, 5))
    assert table.page.url == f"{table.address}?deal=12"


def test_a_link_with_moves_leaves_the_saved_game_within_reach(table):
    table.open("?deal=1&moves=7D,7C").open("?deal=1&moves=deal")
    table.expect_game(Game.parse("deal: 1\nmoves: deal"))
    table.press("Resume")
    table.expect_game(Game.parse("deal: 1\nmoves: 7D 7C"))


def test_links_are_read_in_any_case(table):
    table.open("?deal=0012&rules=OPEN&moves=5c,7c,8h,9s,9c,10s,ks-3")
    table.expect_game(game_after(OPEN_WIN, 7))


@pytest.mark.parametrize(
    "query",
    [
        "?deal=56&amp;rules=classic&amp;amp;moves=5D,8S",
        thorough("?deal=56&#38;rules=classic&#x26;moves=5D,8S"),
        thorough("?Deal=56&RULE=Classic&move=5D&moves=8S)."),
        thorough("?from=mail?deal=56&variant=classic&mode=dark&moves=5D,8S,"),
    ],
)
def test_a_link_that_a_mail_or_a_chat_has_mangled_keeps_its_game(table, query):
    table.open(query).expect_game(game_after(CLASSIC_WIN, 2))
    assert table.page.url.endswith("deal=56&rules=classic")
    table.play(CLASSIC_WIN.moves[2])
    table.reload().expect_game(game_after(CLASSIC_WIN, 3))


@pytest.mark.thorough
def test_a_bad_link_explains_itself_and_keeps_the_saved_game(table):
    table.open(OPEN_WIN.query(5))
    causes = {
        "?deal=0": "a deal number is",
        "?deal=-1": "a deal number is",
        "?deal=1e3": "not “1e3”",
        "?deal=1" + "0" * 20: "at most 20 digits",
        "?deal=<img src=x>": "<img src=x>",
        "?deal=12&rules=constructor": "the rules are open, classic, ",
        "?deal=12&deal=13": "deal= twice",
        "?deal=1#moves=7D": "after a #",
        "?moves=7D": "no deal number",
        "?deal=12&moves=5C,restart": "move 2, “restart”, is not a move",
        "?deal=12&moves=5C,5C": "move 2, 5C, is not legal",
        "?deal=12&moves=deal,deal": "reserve is empty",
        "?deal=12&moves=" + "5C," * 10_001: "more than 10000 moves",
    }
    for query, cause in causes.items():
        expect(table.open(query).find("#bad-link")).to_contain_text(cause)
        table.expect_game(game_after(OPEN_WIN, 5))


def test_a_bad_link_on_a_first_visit_deals_a_game(table):
    expect(table.open("?deal=x").find("#bad-link")).to_contain_text("fresh deal")
    table.press("Dismiss")
    expect(table.find("#bad-link")).to_have_count(0)
    expect(table.find("[data-card]")).to_have_count(49)


@pytest.mark.parametrize("host", [thorough("127.0.0.1"), INSECURE_HOST])
def test_links_to_the_deal_and_the_game_are_copied(new_table, server, host):
    table = new_table(address=server.replace("127.0.0.1", host)).open(CLASSIC_WIN.query(14))
    assert table.page.evaluate("isSecureContext") == (host != INSECURE_HOST)
    table.press("Deal 56")
    field = table.frame.get_by_label("Deal number")
    for name, query in (
        ("Copy link to this deal", "?deal=56&rules=classic"),
        ("Copy link to the game so far", CLASSIC_WIN.query(14)),
    ):
        table.press(name)
        expect(table.find("dialog")).to_contain_text("Link copied")
        field.fill("")
        field.press("ControlOrMeta+v")
        expect(field).to_have_value(table.address + query)
