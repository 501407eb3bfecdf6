import json
from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import expect

from harness.browser.fonts import USUAL, environment_with
from harness.browser.launching import chromium_launcher, open_modules, scorpion_server, static_host
from harness.browser.table import Table
from scorpion.web.export import export_site
from scorpion.web.site import PAGE

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


# Not for the whole session: Playwright holds an event loop that other tests would trip over.
@pytest.fixture(scope="package")
def browser_with(tmp_path_factory):
    """Gives the browser that has a family of fonts, and starts it on first use."""
    with chromium_launcher() as launch, ExitStack() as browsers:

        @cache
        def start(family):
            environment = environment_with(family, tmp_path_factory.mktemp("fonts"))
            return browsers.enter_context(launch(env=environment))

        yield start


@pytest.fixture(scope="package")
def browser(browser_with):
    return browser_with(USUAL)


@pytest.fixture(scope="package")
def server():
    with scorpion_server() as address:
        yield address


@pytest.fixture(scope="package")
def source_host():
    with static_host(PAGE) as address:
        yield address


@pytest.fixture
def modules(browser, source_host):
    with browser.new_context() as context:
        yield open_modules(context.new_page(), source_host)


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


def _storing(settings):
    """A script that stores each setting which the profile does not have yet."""
    entries = {
        f"scorpion:setting:{key}": json.dumps({"version": 1, "value": value})
        for key, value in settings.items()
    }
    return f"""try {{ for (const [key, text] of Object.entries({json.dumps(entries)}))
        localStorage[key] ??= text; }} catch {{}}\n"""


def _seeding(tab):
    """A script that makes the page choose the same deals in every run, and others at each visit."""
    return f"""{{ let state = 1000003 * (history.length + 100 * {tab});
        Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647; }}\n"""


@pytest.fixture
def new_table(browser, browser_with, server):
    """Opens a tab in a fresh profile, or `beside` another table in that one's profile.

    `settings` are in the profile from the start. Only a `newcomer` is welcomed.
    `fonts` names a family of fonts.py, and `font_size` is the browser's own setting.
    The test fails if the tab logs an error or gets a 4xx or 5xx.
    """
    contexts, tables = [], []

    def make(size=(894, 670), *, touch=False, beside=None, address=server, script="", **options):
        settings = {"welcomed": not options.pop("newcomer", False), **options.pop("settings", {})}
        font_size = options.pop("font_size", None)
        if beside is None:
            options = {"service_workers": "block", "reduced_motion": "reduce", **options}
            viewport = {"width": size[0], "height": size[1]}
            chosen = browser_with(options.pop("fonts")) if "fonts" in options else browser
            context = chosen.new_context(
                viewport=viewport, has_touch=touch, is_mobile=touch, **options
            )
            contexts.append(context)
        page = (beside.page.context if beside else contexts[-1]).new_page()
        if font_size:
            sizes = {"fontSizes": {"standard": font_size}}
            page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
        page.add_init_script(_seeding(len(tables)) + _storing(settings) + script)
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
        options = {"service_workers": "allow", **options}
        with static_host(exported) as host:
            table = new_table(address=host + "game/", **options).open("?deal=1")
            table.wait_until_kept_offline()
            if options.get("newcomer"):
                table.page.evaluate("localStorage.clear()")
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
