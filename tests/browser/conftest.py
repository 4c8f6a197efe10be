import pytest

from tests.support.driver import Tab, chromium, server


@pytest.fixture(scope="session")
def site():
    with server() as (address, _), chromium() as browser:
        yield browser, address


@pytest.fixture
def new_tab(site):
    """Opens visitors, and fails the test on any script error or any request to another host."""
    tabs = []

    def make(**options):
        tabs.append(Tab(*site, **options))
        return tabs[-1]

    yield make
    for tab in tabs:
        tab.context.close()
        assert not tab.errors
        assert not [url for url in tab.requests if not url.startswith((tab.address, "data:", "blob:"))]


@pytest.fixture
def tab(new_tab):
    return new_tab()
