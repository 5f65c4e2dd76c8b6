import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.devices import AXE, Devices, find_chromium, launch, serious_axe_findings
from tests.browser.notified import site_over_days
from tests.support.live import live_server

expect.set_options(timeout=20_000)


# Not for the whole session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        pytest.skip("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    """The address of a running local server."""
    with live_server(tmp_path_factory.mktemp("games")) as url:
        yield url


@pytest.fixture
def devices(browser, site):
    """Opens phones and tables. A console error on any of them fails the test."""
    opened = Devices(browser, site)
    yield opened
    errors = opened.unexpected_errors()
    opened.close()
    assert errors == []


@pytest.fixture
def days(browser):
    """A site whose clock the test moves, with phones that can be notified: see `notified.py`."""
    with site_over_days(browser) as running:
        yield running
        errors = running.devices.unexpected_errors()
    assert errors == []


@pytest.fixture
def axe():
    """`axe(page)` fails on a serious finding."""
    if not AXE.exists():
        pytest.skip("axe-core is not installed: run `make check-web`")

    def check(page):
        findings = serious_axe_findings(page)
        assert not findings, "\n\n".join(findings)

    return check
