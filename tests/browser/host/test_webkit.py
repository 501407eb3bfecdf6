"""The game in the engine of Safari, and so of every browser on an iPhone or iPad."""

import re
from datetime import date

import pytest

from harness.browser.launching import sending, static_host
from harness.browser.lines import OPEN_WIN
from harness.support import until
from scorpion.web.export import export_site
from scorpion.web.site import INDEX, build_file, build_site
from tests.browser.webdriver import require
from tests.browser.webkit import webkit, webkit_path

pytestmark = pytest.mark.thorough


@pytest.fixture
def safari(tmp_path_factory):
    require(webkit_path(), "webkit2gtk-driver and xvfb")
    with webkit(tmp_path_factory.mktemp("webkit")) as instance:
        yield instance


def moves_made(safari):
    return int(safari.text('//*[@id="scores"]//dt[.="Moves"]/following-sibling::dd'))


def play(safari, move):
    """A tap where the last move landed is taken for a slip, and a second one makes the move."""
    before = moves_made(safari)
    target = "[data-reserve]" if move == "deal" else f'[data-card="{move[:2]}"]'
    for _ in range(2):
        until(lambda: safari.evaluate("!document.querySelector('.flight')"))
        safari.click(target)
        safari.command("execute/async", script="setTimeout(arguments[0], 150)", args=[])
        if moves_made(safari) > before:
            return
    until(lambda: moves_made(safari) > before)


def expect_coach(safari):
    safari.press("Hint")
    safari.find("[data-hint]")
    assert safari.text("#notice p").startswith("Move")
    assert "only a guess" not in safari.text("#notice p")
    safari.press("Can I win?")
    assert safari.text('//*[@id="coach"]/p[not(contains(., "Thinking"))]').startswith("Yes")


def test_it_starts_hints_and_is_won_by_taps(server, safari):
    safari.open(f"{server}?deal=12")
    expect_coach(safari)
    for move in OPEN_WIN.moves:
        play(safari, move)
    assert safari.text(".banner h2") == "You won"


@pytest.mark.parametrize("sandbox", ["allow-scripts", "allow-scripts allow-same-origin"])
def test_it_plays_in_a_sandboxed_frame(server, exported, tmp_path, safari, sandbox):
    for_any_origin = sending("Access-Control-Allow-Origin", "*")
    with static_host(exported, for_any_origin) as host, static_host(tmp_path) as owner:
        for number, game in enumerate((server, f"{host}game/")):
            frame = f'<iframe sandbox="{sandbox}" width="700" height="500" src="{game}?deal=12">'
            (tmp_path / f"{number}.html").write_text(f"{frame}</iframe>")
            safari.open(f"{owner}{number}.html")
            safari.command("frame", id=0)
            play(safari, "5C")
            expect_coach(safari)


def test_it_loads_with_its_host_gone_and_has_the_coach_that_safari_15_would(tmp_path, safari):
    files = build_site("static")
    export_site(tmp_path, files | {INDEX: files[INDEX].replace(b" 'wasm-unsafe-eval'", b"")})
    with static_host(tmp_path) as host:
        safari.open(f"{host}?deal=12")
        play(safari, "5C")
        until(lambda: safari.evaluate("Boolean(navigator.serviceWorker.controller)"))
    safari.open(f"{host}?deal=12")
    assert moves_made(safari) == 1
    expect_coach(safari)


def test_the_one_file_plays_from_a_disk_and_keeps_its_game(tmp_path, safari):
    (path := tmp_path / "game.html").write_bytes(build_file())
    safari.open(f"{path.as_uri()}?deal=12")
    play(safari, "5C")
    expect_coach(safari)
    safari.open(path.as_uri())
    safari.press("Resume")
    until(lambda: moves_made(safari) == 1)


def test_the_calendar_of_saudi_arabia_is_headed_as_its_days_are_numbered(publish, safari):
    files = build_site("static")
    [script] = [name for name in files if re.fullmatch(r"app\.\w+\.js", name)]
    saudi = b'Object.defineProperty(navigator, "languages", { value: ["ar-SA"] });'
    safari.open(publish(files | {script: saudi + files[script]}) + "?deal=12")
    safari.click("#daily")
    safari.find("#deal[data-kind=daily]")
    safari.click("#daily")
    assert safari.text(".month h3").endswith(str(date.today().year))
