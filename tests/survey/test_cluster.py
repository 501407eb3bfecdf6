import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import Future
from contextlib import suppress

import pytest

from harness.support import COMPILE_SECONDS, PATIENCE_SECONDS, scorpion_command, sized, until
from scorpion import ScorpionError, survey
from tests.survey.failures import FAILURES, failing_on

distributed = pytest.importorskip("distributed")
dask = pytest.importorskip("dask")


@pytest.fixture
def cluster(tmp_path):
    """A scheduler on loopback, and two worker processes that nothing restarts."""
    with distributed.LocalCluster(
        n_workers=0,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as local:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", local.scheduler_address]
        command += ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command += ["--no-nanny", "--nthreads", "1", "--local-directory", str(tmp_path)]
        workers = {name: subprocess.Popen([*command, "--name", name]) for name in "ab"}
        try:
            with distributed.Client(local, set_as_default=False) as client:
                client.wait_for_workers(2, timeout=COMPILE_SECONDS)
            yield local, workers
        finally:
            for worker in workers.values():
                worker.kill()
                worker.wait(PATIENCE_SECONDS)


def survey_in_the_background(*arguments, **options):
    """In a daemon thread, which a test that gives up need not wait for."""
    future = Future()

    def run():
        try:
            future.set_result(survey.run(*arguments, **options))
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def test_a_players_failure_names_its_deal(cluster):
    address = cluster[0].scheduler_address
    for fail, raised in FAILURES.values():
        running = survey_in_the_background(failing_on(23, fail), "1-40", scheduler=address)
        with pytest.raises(raised, match=r"deal 23\b"):
            running.result(COMPILE_SECONDS)


def test_a_worker_killed_midway_changes_nothing(cluster, tmp_path):
    local, workers = cluster
    gate, stalled = tmp_path / "gate", tmp_path / "stalled"
    stalled.mkdir()

    def player(seen, chance):
        # The first worker to play stalls, so the survey cannot end until it is killed.
        with suppress(FileExistsError):
            gate.mkdir()
            (stalled / distributed.get_worker().name).touch()
            time.sleep(3600)
        return chance.choice(seen.legal_moves())

    address, out = local.scheduler_address, tmp_path / "cluster.csv"
    running = survey_in_the_background(player, "1-200", scheduler=address, out=out)
    until(lambda: any(stalled.iterdir()) or running.done(), seconds=COMPILE_SECONDS)
    assert not running.done(), running.result()
    workers[next(stalled.iterdir()).name].kill()
    report = running.result(COMPILE_SECONDS)
    assert report == survey.run(player, "1-200", workers=1, out=tmp_path / "local.csv")
    assert out.read_bytes() == (tmp_path / "local.csv").read_bytes()

    command = ["survey", "--deals", sized("1-300", "1-12000"), "--json"]
    result = scorpion_command(*command, "--scheduler", address)
    assert result.stdout == scorpion_command(*command).stdout != ""


def test_an_address_with_no_scheduler_is_refused():
    with socket.socket() as unheard, dask.config.set({"distributed.comm.timeouts.connect": "1s"}):
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(ScorpionError, match="no Dask scheduler at"):
            survey.run("greedy", "1-5", scheduler=f"tcp://127.0.0.1:{unheard.getsockname()[1]}")
