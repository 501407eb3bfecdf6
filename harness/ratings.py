"""Simulated players, rated by the page's own code.

Judging a game takes about a second, so each player plays a pool of vetted deals of each grade once.
A career then draws each game from the pool of the grade that its rating has chosen.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page

from harness.browser.launching import chromium, open_modules, static_host
from scorpion import Game, hint
from scorpion.coach.vetting import GRADES, read_vetted
from scorpion.engine.reversible import leads_nowhere
from scorpion.engine.rules import RULE_SETS
from scorpion.survey.batches import lines_of_deals
from scorpion.web.pool import PAGE_NODES
from scorpion.web.site import PAGE

SEED = 1000  # Not one that graded the deals.
JUDGE = """async ([nodes, games]) => {
    const { createCoach } = await import("/coach/index.js");
    const { createGame, playthroughOf, positionOf } = await import("/engine/game.js");
    const { statusOf } = await import("/engine/status.js");
    window.coach ??= createCoach({ nodes });
    const results = [];
    for (const game of games.map(createGame)) {
        const known = { winnable: true };
        const judged = await coach.ask("decisions", playthroughOf(game), undefined, known);
        const status = statusOf(positionOf(game));
        results.push({ ...judged, deal: game.deal, assists: [], status });
    }
    return results;
}"""
CAREERS = """async ([pools, careers, games, seed]) => {
    const { ratingOf } = await import("/store/rating.js");
    const draw = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
    return Array.from({ length: careers }, () => {
        const [results, grades] = [[], []];
        while (results.length < games) {
            const { grade } = ratingOf(results);
            grades.push(pools[grade].length ? grade : "medium");
            results.push(draw(pools[grades.at(-1)]));
        }
        return { grades, ratings: ratingOf(results).ratings };
    });
}"""


@contextmanager
def page_of_modules() -> Iterator[Page]:
    with static_host(PAGE) as host, chromium() as browser:
        yield open_modules(browser.new_page(), host)


def _lines(player: str, rules: str, deals: list[int]) -> list[list]:
    if player != "fair":
        return lines_of_deals(player, RULE_SETS[rules], deals, SEED) if deals else []
    games = [Game.deal(deal, rules) for deal in deals]
    for game in games:
        while not leads_nowhere(game.position):
            game.play(hint(game, peek=False).move)
    return [game.moves for game in games]


def pools_of(page: Page, player: str, rules: str, part: slice) -> dict[str, list[dict]]:
    """By grade, the results of the player's games on that part of the vetted list."""
    pools = {}
    for grade in GRADES:
        deals = read_vetted()[rules, grade][part]
        games = [
            {"rules": rules, "deal": str(deal), "steps": list(map(str, line))}
            for deal, line in zip(deals, _lines(player, rules, deals), strict=True)
        ]
        pools[grade] = page.evaluate(JUDGE, [PAGE_NODES, games])
    return pools


def careers_of(page: Page, pools: dict, careers: int, games: int, seed: int = 1) -> list[dict]:
    """Each has the `grades` of its games, and the `ratings` after them."""
    return page.evaluate(CAREERS, [pools, careers, games, seed])
