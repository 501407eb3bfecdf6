"""The page with its host gone: what is kept, and that all of it still plays."""

import pytest
from playwright.sync_api import expect

from harness.browser.coach import (
    ASIDES,
    BLUNDER,
    UNLUCKY,
    aside,
    ask,
    choose,
    hint,
    setting,
    win_by_hints,
)
from harness.browser.launching import PlainFiles, RedirectsToIndex, scorpion_server, static_host
from harness.browser.lines import OPEN_WIN
from harness.browser.table import game_after
from harness.support import RULE_NAMES, shipped_catalogue, thorough
from scorpion import Game
from scorpion.coach.answers import QUESTIONS
from scorpion.coach.module import Budget
from scorpion.web.export import export_site
from scorpion.web.site import INDEX

HAS_SERVER = "document.documentElement.dataset.host === 'server'"
# What Safari 15.4 lacks.
OLD_SAFARI = """delete AbortSignal.timeout; delete AbortSignal.any; delete Object.groupBy;
for (const name of ["with", "toSorted", "toReversed", "toSpliced"]) delete Array.prototype[name];
delete Promise.withResolvers; delete window.requestIdleCallback;"""


@pytest.mark.thorough
def test_with_the_server_gone_a_reload_works_and_the_game_is_won(new_table):
    with scorpion_server() as address:
        table = new_table(address=address, service_workers="allow").open(OPEN_WIN.query(20))
        assert table.page.evaluate(HAS_SERVER) is True
        table.wait_until_kept_offline()
    table.page.context.set_offline(True)
    table.reload().play(*OPEN_WIN.moves[20:])
    table.expect_game(game_after(OPEN_WIN))
    expect(table.open("index.html?deal=5").find("#deal")).to_have_text("Deal 5")


def test_the_export_plays_under_any_path_and_can_be_installed(new_table, tmp_path):
    export_site(tmp_path / "my games" / "scorpion")
    with static_host(tmp_path) as host:
        table = new_table(address=f"{host}my%20games/scorpion/", service_workers="allow")
        table.open("?deal=12").play(*OPEN_WIN.moves[:3])
        assert table.page.evaluate(HAS_SERVER) is False
        table.wait_until_kept_offline()
        devtools = table.page.context.new_cdp_session(table.page)
        faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
        manifest = devtools.send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert manifest["manifest"]["startUrl"] == table.address
    assert all(url.startswith((table.address, "blob:")) for url in table.requests)
    table.reload().expect_game(game_after(OPEN_WIN, 3))


@pytest.fixture
def stranded(new_table, tmp_path):
    """A phone that has seen the export, whose host has since stopped."""
    export_site(tmp_path / "games" / "scorpion")
    with static_host(tmp_path) as host:
        address = f"{host}games/scorpion/"
        table = new_table((390, 844), touch=True, address=address, service_workers="allow")
        table.open("?deal=1").wait_until_kept_offline()
    table.page.context.set_offline(True)
    return table


@pytest.mark.thorough
@pytest.mark.parametrize("rules", RULE_NAMES)
def test_with_the_host_stopped_hints_win_a_hard_deal(stranded, rules):
    deal = next(number for number, grade in shipped_catalogue(rules) if grade == "hard")
    win_by_hints(stranded.open(f"?deal={deal}&rules={rules}"), Game.deal(deal, rules))


@pytest.mark.thorough
def test_with_the_host_stopped_a_game_is_lost_reviewed_rewound_and_won(stranded):
    table = stranded.open(BLUNDER.query(0))
    table.play(*BLUNDER.moves)
    ask(table, "Review")
    expect(table.find("#review")).to_contain_text("After move 5")
    table.press("Back to my game")
    expect(ask(table, "Can I win?")).to_contain_text("No. After move 5")
    table.press("Rewind")
    table.expect_game(game_after(BLUNDER, 4))
    win_by_hints(table, game_after(BLUNDER, 4))


@pytest.mark.thorough
def test_with_the_host_stopped_the_fair_player_hints_and_tells_bad_luck(stranded):
    ask(stranded.open(UNLUCKY.query()), "Review")
    expect(stranded.find("#review")).to_contain_text("because of the face-down cards")
    setting(stranded.open(UNLUCKY.query(3)), "Hints", "No peeking")
    assert hint(stranded) == QUESTIONS["fair-hint"](game_after(UNLUCKY, 3), Budget())["move"]


class HasNoIndex(PlainFiles):
    def send_head(self):
        is_folder = self.path.partition("?")[0].endswith("/")
        return self.send_error(404) if is_folder else super().send_head()


def test_keeping_the_page_offline_waits_for_the_first_screen(table):
    table.page.add_init_script("""navigator.serviceWorker.register = async () => {
        document.title = document.querySelector("[data-status]") ? "after" : "before"; };""")
    release = table.hold_back("catalogue/*.json")
    table.page.goto(table.address)
    release()
    expect(table.page).to_have_title("after")


@pytest.mark.thorough
def test_an_old_safari_with_no_service_worker_loses_nothing_to_a_network_cut(new_table):
    table = new_table(script=OLD_SAFARI).open(OPEN_WIN.query(4))
    table.wait_until_all_fetched()
    table.page.context.set_offline(True)
    game_after(OPEN_WIN, 4).play(hint(table))
    assert "only a guess" not in table.notice.text_content()
    expect(ask(table, "Can I win?")).to_contain_text("Yes")
    for name in ASIDES:
        aside(table, name)
    for name in ("How to play", "Daily deal", "Settings", "Statistics", "Games"):
        choose(table, name)
        expect(table.frame.get_by_role("dialog", name=name)).to_be_visible()
        table.press("Close")
    choose(table, "Today's deal")
    expect(table.find("#deal")).to_have_attribute("data-kind", "daily")
    # Chromium asks for the icon again whenever the address changes.
    table.excuse("/icon.")


@pytest.mark.parametrize(("files", "page"), [(RedirectsToIndex, ""), thorough(HasNoIndex, INDEX)])
def test_the_page_is_kept_offline_however_the_host_serves_folders(new_table, exported, files, page):
    with static_host(exported, files) as host:
        table = new_table(address=f"{host}game/{page}", service_workers="allow").open("?deal=1")
        table.wait_until_kept_offline()
        table.open(OPEN_WIN.query(2))
    table.open(OPEN_WIN.query(3)).expect_game(game_after(OPEN_WIN, 3))
