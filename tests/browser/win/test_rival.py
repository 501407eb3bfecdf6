"""Someone to beat: the result that a shared win carries."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser.coach import paste
from harness.browser.lines import OPEN_WIN, STUCK
from harness.support import thorough
from scorpion import Game
from tests.browser.records import FIGURES, play_quickly


def test_a_shared_win_is_there_to_beat_and_both_results_meet_at_the_end(table, offline):
    table.open("?deal=12").play("5C")
    table.press("Undo")
    play_quickly(table, OPEN_WIN.moves)
    expect(table.find(".banner")).to_contain_text("Skill67%")
    table.press("Share")
    text = table.find("textarea").input_value()
    assert "with help. Skill 67%. Can you beat that?" in text
    query = re.search(r"\?deal=12&beat=\d+-49-some-67$", text)[0]
    assert Game.parse(query).position == Game.deal(12).position

    friend = offline(query, size=(348, 261), touch=True)
    said = r"^Your friend won this deal in 0:\d\d, in 49 moves. Their skill was 67%. They had some"
    expect(friend.find("#rival p")).to_have_text(re.compile(said))
    assert "beat" not in friend.page.url
    expect(friend.reload().find("#rival")).to_be_visible()
    play_quickly(friend, OPEN_WIN.moves)
    expect(friend.find(".banner table")).to_contain_text("Skill67%67%")
    rows = friend.find(".banner").evaluate(FIGURES)
    assert rows["Result"] == ["You", "Your friend"]
    assert (rows["Moves"], rows["Help"]) == (["49", "49"], ["none", "some"])
    friend.press("Play another")
    expect(friend.find("#rival, .banner")).to_have_count(0)


def test_a_player_who_gets_stuck_is_reminded_of_the_result(table):
    table.open(f"?deal={STUCK.deal}&amp;rules=classic&amp;beat=3725-60-shown.").play(*STUCK.moves)
    expect(table.find("#no-moves")).to_contain_text("1:02:05, in 60 moves.")


@pytest.mark.parametrize(
    "beat",
    [thorough("5-49"), thorough("5-49-none-101"), "<img src=x>-49-none", thorough("{$moves}")],
)
def test_a_damaged_result_is_never_shown_and_the_deal_still_opens(table, beat):
    table.open(f"?deal=12&beat={beat}").expect_game(Game.deal(12))
    expect(table.find(".bar p")).to_have_text(
        ["The result in that link is damaged, so here is just the deal."]
    )


@pytest.mark.thorough
@pytest.mark.parametrize("between", [" ", "\n", None], ids=["message", "two lines", "link alone"])
def test_a_pasted_message_or_link_keeps_the_result(table, offline, between):
    play_quickly(table.open("?deal=12"), OPEN_WIN.moves)
    table.press("Share")
    words, _, link = table.find("textarea").input_value().rpartition(" ")
    friend = offline("?deal=1&rules=classic")
    paste(friend, words + between + link if between else link)
    friend.expect_game(Game.deal(12))
    expect(friend.find("#rival")).to_contain_text("in 49 moves")
