import pytest
from playwright.sync_api import expect, sync_playwright

from pipeline.store.database import Store
from tests.support.programs import require
from tests.web.serving import ingest_examples, serving

expect.set_options(timeout=7_000)

_UNWANTED_FEATURES = [
    # Each new window would render these unseen, which costs more than our page does.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    # Our list replaces Playwright's. Those of its own that touch navigation or the network:
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect"),
    *("DestroyProfileOnBrowserClose", "PaintHolding", "ThirdPartyStoragePartitioning"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "NetworkTimeServiceQuerying"),
    *("AimEnabled", "LensOverlay", "MediaRouter", "OptimizationHints", "PreconnectToSearch"),
]


@pytest.fixture(scope="session")
def examples_db(tmp_path_factory):
    return ingest_examples(tmp_path_factory.mktemp("examples") / "store.db")


@pytest.fixture(scope="module")
def examples(examples_db):
    with Store.open(examples_db) as store, serving(store) as client:
        yield client


@pytest.fixture
def client(store):
    """Over an empty store, on each database."""
    with serving(store) as opened:
        yield opened


@pytest.fixture
def sqlite_client(sqlite_store):
    with serving(sqlite_store) as opened:
        yield opened


@pytest.fixture(scope="module")
def browser():
    """For one module only: while Playwright runs, no other event loop can in this thread."""
    chromium = require("chromium")
    flags = ["--disable-quic", f"--disable-features={','.join(_UNWANTED_FEATURES)}"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def page(browser):
    """A page that fails its test if a script fails or anything asks for another host."""
    page, faults = browser.new_page(), []
    page.on("pageerror", faults.append)
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    page.on("request", lambda sent: "://127.0.0.1:" in sent.url or faults.append(sent.url))
    yield page
    page.close()
    assert faults == []
