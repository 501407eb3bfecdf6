import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from scorpion.web.export import export_site
from tests.browser.harness import chromium, scorpion_server, static_host
from tests.browser.table import Table

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


# Not for the whole session: Playwright holds an event loop that other tests would trip over.
@pytest.fixture(scope="package")
def browser():
    with chromium() as instance:
        yield instance


@pytest.fixture(scope="package")
def server():
    with scorpion_server() as address:
        yield address


@pytest.fixture
def publish(tmp_path):
    """Exports the site to a host and gives its address.

    Name it before `new_table`, so that the host outlasts a tab that is still loading.
    """
    with ExitStack() as hosts:

        def host(files=None):
            export_site(tmp_path / "game", files)
            return hosts.enter_context(static_host(tmp_path)) + "game/"

        yield host


def _stored(address, settings):
    entries = [
        {"name": f"scorpion:setting:{key}", "value": json.dumps({"version": 1, "value": value})}
        for key, value in settings.items()
    ]
    return {"origins": [{"origin": address, "localStorage": entries}]} if entries else None


@pytest.fixture
def new_table(browser, server):
    """Opens a tab in a fresh profile, or `beside` another table in that one's profile.

    `settings` are in the profile from the start.
    The test fails if the tab logs an error or gets a 4xx or 5xx.
    """
    contexts, tables = [], []

    def make(size=(894, 670), *, touch=False, beside=None, address=server, script="", **options):
        if beside is None:
            stored = _stored(address, options.pop("settings", {}))
            options = {"service_workers": "block", "storage_state": stored, **options}
            viewport = {"width": size[0], "height": size[1]}
            context = browser.new_context(
                viewport=viewport, has_touch=touch, is_mobile=touch, **options
            )
            contexts.append(context)
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.add_init_script(script)
        tables.append(Table(page, address, touch=touch))
        return tables[-1]

    yield make
    for context in contexts:
        context.close()
    assert [problem for table in tables for problem in table.problems] == []


@pytest.fixture(scope="package")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    export_site(folder / "game")
    return folder


@pytest.fixture
def offline(exported, new_table):
    """Opens an address of the export in a fresh profile, after its host has been stopped."""

    def open_offline(query="", **options):
        options = {"service_workers": "allow", "reduced_motion": "reduce", **options}
        with static_host(exported) as host:
            table = new_table(address=host + "game/", **options).open("?deal=1")
            table.wait_until_kept_offline()
            table.page.goto("about:blank")
        return table.open(query)

    return open_offline


@pytest.fixture
def table(new_table):
    return new_table()


@pytest.fixture(params=["mouse", "touch"])
def any_table(request, new_table):
    """A desktop with a mouse, then a phone."""
    return new_table() if request.param == "mouse" else new_table((390, 844), touch=True)
