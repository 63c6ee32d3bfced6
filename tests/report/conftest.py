"""A written report, and a real browser that fails a test on any console message or network request."""

import shutil

import duckdb
import pytest
from playwright.sync_api import sync_playwright

import parscore


@pytest.fixture(scope="session")
def changed_demo(demo, tmp_path_factory):
    """Make a home with a copy of the demo's warehouse, after running some SQL on it."""
    cache = tmp_path_factory.mktemp("cache")

    def changed_demo(change=None):
        home = tmp_path_factory.mktemp("home")
        (home / "cache").symlink_to(cache)
        shutil.copy(demo / "parscore.duckdb", home)
        with duckdb.connect(home / "parscore.duckdb") as warehouse:
            # One day of fixtures shows as much as a season, in far less time.
            warehouse.execute("delete from marts.upcoming where sport = 't20' and fixture_date > '2025-04-01'")
            if change:
                change(warehouse)
        return home

    return changed_demo


@pytest.fixture(scope="session")
def site(changed_demo):
    return parscore.write_report(changed_demo(), matches=["demo-2019-19", "demo-2022-04"], latest=8).index.parent


@pytest.fixture(scope="package")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("the report's browser tests need chromium on the PATH (apt-get install chromium)")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Open a page from disk, and wait for its charts."""
    context = browser.new_context(offline=True)
    page, faults = context.new_page(), []
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("request", lambda request: request.url.startswith(("file:", "data:")) or faults.append(request.url))

    def visit(path, width=1200):
        page.set_viewport_size({"width": width, "height": 900})
        page.goto(path.as_uri())
        page.wait_for_function("[...document.querySelectorAll('.chart')].every(c => c.querySelector('.role-mark > *'))")
        return page

    yield visit
    context.close()
    assert faults == []
