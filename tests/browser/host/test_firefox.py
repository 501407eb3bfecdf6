"""The exported game, coach included, in a second browser."""

import pytest

from harness.browser.coach import BLUNDER
from harness.browser.table import game_after
from harness.support import until
from scorpion import Game
from tests.browser.firefox import firefox, firefox_path
from tests.browser.webdriver import require

FACE_UP = """[1, 2, 3, 4, 5, 6, 7].map((column) =>
    [...document.querySelectorAll(`[data-column="${column}"] [data-card]`)]
        .map((card) => card.dataset.card))"""


@pytest.fixture
def fox(tmp_path_factory):
    require(firefox_path(), "firefox-esr")
    with firefox(tmp_path_factory.mktemp("firefox")) as instance:
        yield instance


def expect_game(fox, game: Game):
    columns = [[str(card) for card in column] for column in game.position.columns]
    until(lambda: fox.evaluate(FACE_UP) == columns)


@pytest.mark.thorough
def test_the_export_moves_hints_judges_and_keeps_its_game(publish, fox):
    fox.command("Navigate", url=publish() + BLUNDER.query(3))
    fox.click(f'[data-card="{BLUNDER.moves[3]}"]')
    game = game_after(BLUNDER, 4)
    expect_game(fox, game)

    fox.press("Hint")
    move = fox.attribute("[data-hint]", "data-hint")
    assert "only a guess" not in fox.text("#notice p")
    fox.click("[data-hint]")
    game.play(move)
    expect_game(fox, game)

    fox.press("Can I win?")
    assert fox.text('//*[@id="coach"]/p[not(contains(., "Thinking"))]').startswith("Yes")

    fox.command("Refresh")
    expect_game(fox, game)
