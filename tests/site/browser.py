"""Opens the reference page from its file, in the system's Chromium."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement

LAPTOP = (1280, 800)
PHONE = (375, 740)

# The sandbox doesn't start for root, as CI often is. No host name resolves, so neither the browser
# nor the page can reach a network.
FLAGS = [
    "--headless",
    "--no-sandbox",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-background-networking",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Page:
    def __init__(self, driver: webdriver.Chrome, url: str) -> None:
        self.driver = driver
        self.url = url

    def load(self, address: str = "") -> None:
        self.driver.get("about:blank")
        self.driver.get(f"{self.url}#{address}" if address else self.url)

    def go(self, address: str) -> None:
        """Follows an address within the page that is loaded."""
        self.run("location.hash = arguments[0]", address)
        self.settle()

    def settle(self) -> None:
        """Waits until the page has handled its events, and has been drawn."""
        self.driver.execute_async_script(
            "requestAnimationFrame(() => setTimeout(arguments[0]))",
        )

    def run(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(script, *arguments)

    def find(self, selector: str) -> WebElement:
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector: str) -> list[str]:
        script = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)"
        return list(self.run(script, selector))

    def press(self, *keys: str) -> None:
        self.driver.switch_to.active_element.send_keys(*keys)
        self.settle()

    def emulate(self, size: tuple[int, int], scheme: str = "light") -> None:
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1}
        self.driver.execute_cdp_cmd(
            "Emulation.setDeviceMetricsOverride", {**metrics, "mobile": size == PHONE}
        )
        feature = {"name": "prefers-color-scheme", "value": scheme}
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [feature]})


@contextmanager
def open_page(site: Path) -> Iterator[Page]:
    """Fails afterwards if the page has logged any error, such as a file that it couldn't load."""
    program = shutil.which("chromedriver")
    if not program:
        raise SystemExit("chromedriver is missing; './bootstrap test' installs it")
    options = webdriver.ChromeOptions()
    for flag in FLAGS:
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    with webdriver.Chrome(options, Service(program)) as driver:
        page = Page(driver, (site / "index.html").resolve().as_uri())
        page.emulate(LAPTOP)
        page.load()
        yield page
        if logged := driver.execute("getLog", {"type": "browser"})["value"]:
            raise SystemExit(f"the page has logged: {logged}")
