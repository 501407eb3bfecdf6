"""A coach that is turned off, refused, not loaded or crashing never stops the game."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser.coach import BLUNDER, ask, hint
from harness.browser.launching import sending, static_host
from harness.browser.lines import STUCK
from harness.browser.table import game_after
from harness.support import thorough
from scorpion import Game
from scorpion.web.export import export_site
from scorpion.web.site import INDEX, build_site
from tests.browser.workers import Workers


@pytest.fixture
def exported(publish, new_table):
    return lambda files, **options: new_table(address=publish(files), **options)


def expect_simple_hints(table, cause):
    """The cause is given with the first hint and never again, and the coach is put away."""
    game = Game.deal(1)
    for said in (f"This hint is only a guess: {cause}.", None):
        move = hint(table)
        expect(table.notice).to_contain_text(said or re.compile(r"^Move [^.]+\.$"))
        game.play(move)
        table.play(move)
    table.expect_game(game)
    table.press("Menu")
    expect(table.button("Games")).to_be_visible()
    for name in ("Can I win?", "Show me", "Review"):
        expect(table.button(name)).to_have_count(0)
    for label in ("Hints", "Say after every move"):
        expect(table.page.get_by_label(label)).to_be_hidden()
    buttons = table.open(STUCK.query()).find("#no-moves button")
    expect(buttons).to_have_text(["Undo", "New deal", "Restart"])


def test_a_coach_turned_off_is_put_away_and_never_fetched(exported):
    table = exported(build_site("static", coach_nodes=0), settings={"verdicts": True})
    expect_simple_hints(table.open("?deal=1"), "the coach is turned off here")
    assert [url for url in table.requests if url.startswith(f"{table.address}coach/")] == []


def test_the_hosts_budget_can_leave_a_game_undecided_and_unblamed(exported):
    table = exported(build_site("static", coach_nodes=1))
    table.open(BLUNDER.query(4))
    expect(ask(table, "Can I win?")).to_contain_text("ran out of time before it could tell")
    expect(ask(table, "Show me")).to_contain_text("coach ran out of time")
    game_after(BLUNDER, 4).play(hint(table))
    ask(table, "Review")
    table.press("Previous move")
    expect(table.find("#review")).to_contain_text("The coach could not tell whether it can be won.")
    expect(table.find(".timeline .lost")).to_have_count(0)


REFUSED = "this browser or site does not let the coach run"


def without(words):
    files = build_site("static")
    return files | {INDEX: files[INDEX].replace(words, b"")}


@pytest.mark.parametrize("withheld", [b" 'wasm-unsafe-eval'", thorough(b" blob:")], ids=str)
def test_a_worker_from_its_own_file_serves_where_the_policy_stops_a_blobs(exported, withheld):
    """Safari 15 reads the policy as if it had no 'wasm-unsafe-eval'."""
    table = exported(without(withheld))
    expect(ask(table.open("?deal=1"), "Can I win?")).to_contain_text("Yes")
    assert [url for url in table.requests if "coach/worker" in url]
    table.excuse("Content Security Policy")


def test_a_host_that_refuses_webassembly_leaves_simple_hints(new_table, tmp_path):
    strict = sending("Content-Security-Policy", "script-src 'self' blob:")
    export_site(tmp_path)
    with static_host(tmp_path, strict) as host:
        table = new_table(address=host)
        expect_simple_hints(table.open("?deal=1"), REFUSED)
        table.page.close()
    table.excuse("Content Security Policy")


@pytest.mark.thorough
def test_a_browser_with_no_workers_has_simple_hints(new_table):
    expect_simple_hints(new_table(script="delete window.Worker").open("?deal=1"), REFUSED)


@pytest.mark.parametrize(
    "reply", [thorough({"status": 503}), {"body": "<html>A login page"}], ids=str
)
def test_a_file_that_did_not_load_is_fetched_again_for_a_later_question(table, reply):
    table.page.route("**/*.wasm", lambda route: route.fulfill(**reply))
    Game.deal(1).play(hint(table.open("?deal=1")))
    expect(table.notice).to_contain_text("This hint is only a guess: the coach did not load.")
    expect(ask(table, "Can I win?")).to_contain_text("No answer: the coach did not load.")
    table.page.unroute_all()
    expect(ask(table, "Can I win?")).to_contain_text("Yes")
    table.excuse("503", ".wasm")


def test_a_worker_that_crashes_is_replaced_with_no_network(table):
    workers = Workers(table)
    expect(ask(table.open("?deal=1"), "Can I win?")).to_contain_text("Yes")
    table.page.route("**/*.wasm", lambda route: route.abort())
    workers.crash(1)
    expect(ask(table, "Show me")).to_contain_text("Move 1 of")
    table.press("Dismiss")
    assert workers.ended == [True, False]

    workers.crash(2)
    expect(ask(table, "Can I win?")).to_contain_text("No answer: the coach broke down.")
    expect(ask(table, "Can I win?")).to_contain_text("Yes")
    assert workers.ended == [True, True, True, False]


def test_a_worker_that_falls_silent_gives_way_to_a_simple_hint_and_is_replaced(table):
    workers = Workers(table)
    table.page.clock.install()
    table.open("?deal=1")
    workers.hold(lambda: table.press("Hint"))
    table.page.clock.fast_forward(10_000)
    Game.deal(1).play(table.find("[data-hint]").get_attribute("data-hint"))
    expect(table.notice).to_contain_text("This hint is only a guess: the coach took too long.")
    expect(ask(table, "Can I win?")).to_contain_text("Yes")
    assert workers.ended == [True, False]
