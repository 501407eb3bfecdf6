"""The API's speed on loopback, idle and under load. Run: python -m benchmarks.api"""

import json
import statistics
import sys
import threading
import time
from collections import Counter

from harness.browser.weight import files_for_play
from harness.server import HARD_LOSS, served
from harness.support import shipped_catalogue, until
from scorpion import Game
from scorpion.web.pool import DEFAULT_MEMORY_MB

GAMES = 40
CLIENTS = 20
PAGE_LOADS = 100
NODES = 10_000
BUSY_PAUSE = 0.25


def timed(connection, path, body=None):
    started = time.perf_counter()
    connection.request("POST" if body else "GET", path, body, {"Accept-Encoding": "gzip"})
    answer = connection.getresponse().read()
    return answer, (time.perf_counter() - started) * 1000


def hints(server):
    connection, empty, hinted = server.connect(), [], []
    for rules in ("open", "classic"):
        for entry in shipped_catalogue(rules)[: GAMES // 2]:
            game = Game.deal(entry.number, rules)
            while game.status == "playing":
                empty.append(timed(connection, "/api/coach")[1])
                answer, milliseconds = timed(connection, "/api/coach/hint", str(game))
                hinted.append(milliseconds)
                game.play(json.loads(answer)["move"])
            assert game.status == "won"
    hint, nothing = statistics.median(hinted), statistics.median(empty)
    print(f"{len(hinted)} hints won {GAMES} games: median {hint:.2f} ms", end=", ")
    print(f"{hint / nothing:.1f} times an empty request ({nothing:.2f} ms)", end=", ")
    print(f"99th percentile {statistics.quantiles(hinted, n=100)[98]:.1f} ms")
    return hint <= 10 * nothing


def page_load(server):
    connection, names = server.connect(), files_for_play()
    loads = [sum(timed(connection, f"/{name}")[1] for name in names) for _ in range(PAGE_LOADS)]
    return statistics.median(loads)


def under_load(server):
    idle, stop, answers, peak = page_load(server), threading.Event(), Counter(), 0

    def pester():
        connection = server.connect()
        while not stop.is_set():
            answer = json.loads(timed(connection, "/api/coach/verdict", HARD_LOSS)[0])
            answers[answer.get("state") or answer["verdict"]] += 1
            if "state" in answer:
                stop.wait(BUSY_PAUSE)

    def weigh(processes):
        nonlocal peak
        while not stop.wait(0.05):
            peak = max(peak, sum(process.memory_info().rss for process in processes) / 1e6)

    threads = [threading.Thread(target=pester) for _ in range(CLIENTS)]
    threads.append(threading.Thread(target=weigh, args=[[server.process]]))
    for thread in threads:
        thread.start()
    try:
        until(lambda: answers["undecided"] > CLIENTS)
        loaded = page_load(server)
    finally:
        stop.set()
        for thread in threads:
            thread.join()
    print(f"page: {idle:.1f} ms idle, {loaded / idle:.2f} times that under load; {dict(answers)}")
    print(f"the server's peak memory: {peak:.0f} of {DEFAULT_MEMORY_MB} MB")
    return loaded <= 3 * idle and peak < DEFAULT_MEMORY_MB


if __name__ == "__main__":
    with served("serve") as default:
        met = [hints(default)]
    # The hardest known deals fit the default budget, so exhausting one takes a smaller budget.
    with served("serve", "--coach-nodes", str(NODES)) as limited:
        met.append(under_load(limited))
    sys.exit(0 if all(met) else "A target was missed.")
