from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import PHONE, launch

expect.set_options(timeout=15_000)


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.browser)


# Not for the session: Playwright keeps an event loop running, and Django's ORM refuses to share it.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        if chromium is None:
            pytest.skip("No browser was found: install Chromium or Chrome to run this test.")
        yield chromium
        chromium.close()


@pytest.fixture
def phone(browser, server):
    """Makes a page at 360 px with cookies of its own. A script error or a 500 fails the test."""
    contexts, faults = [], []

    def make(**options):
        context = browser.new_context(**PHONE | {"base_url": server.url, "locale": "en"} | options)
        contexts.append(context)
        context.on("weberror", lambda error: faults.append(error.error.stack or str(error.error)))
        context.on("response", lambda answer: answer.status == 500 and faults.append(answer.url))
        context.on(
            "console",
            lambda line: "Content Security Policy" in line.text and faults.append(line.text),
        )
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert not faults, server.log.read_text()
