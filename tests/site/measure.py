"""usage: measure.py load|keystroke SITE

Prints the milliseconds that the page in the folder SITE takes in a browser that has just started.
"""

import sys
from pathlib import Path

from browser import Page, open_page

# Each ends when the frame with the result has been drawn.
LOADED = """
const done = arguments[0];
requestAnimationFrame(() => setTimeout(() => done(performance.now())));
"""
WATCH_KEYS = """
window.keyTimes = [];
addEventListener('keydown', ({timeStamp}) => requestAnimationFrame(
    () => setTimeout(() => keyTimes.push(performance.now() - timeStamp))));
"""


def load(page: Page) -> float:
    page.load("cuCtxCreate")
    return float(page.driver.execute_async_script(LOADED))


def keystroke(page: Page) -> float:
    """The slowest of a word's, of which the first match nearly every name."""
    page.run(WATCH_KEYS)
    page.find("input").click()
    for key in "cudaMemcpy":
        page.press(key)
    return float(max(page.run("return keyTimes")))


if __name__ == "__main__":
    with open_page(Path(sys.argv[2])) as opened:
        print(round({"load": load, "keystroke": keystroke}[sys.argv[1]](opened)))
