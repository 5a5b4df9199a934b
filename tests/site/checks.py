"""usage: checks.py CHECK SITE [ARGUMENT...]

Uses the reference page as a person would, and asserts what it shows.
"""

import json
import re
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from browser import LAPTOP, PHONE, Page, open_page
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

VIEWS = [
    "",
    "cuCtxCreate",
    "cuCtxAttach",
    "cudaDeviceProp",
    "cudaDeviceProp.clockRate",
    "CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1",
    "cublasGemmGroupedBatchedEx",
    "sm_70",
    "/api/nvml",
    "/api/driver/green-contexts",
    "/compare/12.9/13.0",
]


def cuspec_json(cuspec: str, *arguments: str) -> Any:
    command = [cuspec, *arguments, "--format", "json"]
    return json.loads(subprocess.run(command, capture_output=True, check=False).stdout)


def keyboard(page: Page) -> None:
    page.press("greenctxcre")
    assert page.texts("#results .code")[0] == "cuGreenCtxCreate"
    second = page.texts("#results .code")[1]
    page.press(Keys.DOWN, Keys.DOWN, Keys.UP)
    chosen = page.find("#query").get_attribute("aria-activedescendant")
    assert (
        page.texts("#results [aria-selected] .code") == page.texts(f"#{chosen} .code") == [second]
    )
    page.press(Keys.ENTER)
    assert page.texts("h1") == [second]
    assert not page.find("#popup").is_displayed()

    page.press("/", "clockrate")
    assert page.texts("#results .code")[:2] == ["CUdevprop.clockRate", "CUdevprop_v1.clockRate"]
    page.press(Keys.HOME, "deviceprop ")
    assert page.texts("#results .code")[0] == "cudaDeviceProp.clockRate"
    page.press(Keys.ESCAPE)
    assert not page.find("#popup").is_displayed()
    page.press(Keys.DOWN, Keys.ENTER)
    assert page.driver.current_url.endswith("#cudaDeviceProp.clockRate")
    page.driver.back()
    page.settle()
    assert page.texts("h1") == [second]

    for query, first in [
        ("cuMemAlloc();", "cuMemAlloc"),
        (" sm_90a", "sm_90a"),
        ("ctx green id*", "cuGreenCtxGetId"),
    ]:
        page.press("/", query)
        assert page.texts("#results .code")[0] == first, query
        page.find("#results li").click()
        page.settle()
        assert page.texts("h1") == [first]
    page.press("/", "qqqq", Keys.ENTER)
    assert page.texts("#count") == ["0 names"]


def name(page: Page) -> None:
    page.load("cudaDeviceProp.clockRate")
    assert page.texts(".answer") == ["Up to 12.9. Removed in 13.0."]
    assert page.texts(".strip .missing span:first-child")[0] == "13.0"
    assert page.texts("figure pre")[0].startswith("#if CUDART_VERSION < 13000\n")
    assert "CUDA_CORE_BUILD_MINOR) < (13, 0):\n" in page.texts("figure pre")[1]
    page.find("figure button").click()
    page.settle()
    assert page.texts("figure button")[0] in ("Copied", "Selected")

    page.go("cuCtxCreate")
    assert page.texts(".strip .changed span:first-child") == ["13.0"]
    assert page.texts(".card h3") == ["13.0 and later", "Up to 12.9"]
    assert "cuCtxCreate_v2(CUcontext *pctx, unsigned" in page.texts(".card pre")[1]
    assert re.findall(r"#\w+ .*", page.texts("figure pre")[0]) == [
        "#if CUDA_VERSION >= 13000",
        "#elif CUDA_VERSION < 13000",
    ]
    page.go("cuMemAlloc")
    assert "CUDA_ERROR_NOT_SUPPORTED" in page.texts("dd")[0]
    page.go("CUDA_ERROR_INVALID_VALUE")
    assert page.texts("dd")[0].startswith("hipErrorInvalidValue")
    page.go("cuCtxAttach")
    assert page.texts(".strip .deprecated b")[0] == "!"
    page.go("cuMemcpy_ptds")
    assert "cuMemcpy_ptds(" in page.texts(".card pre")[0]
    assert "7000" in page.texts("dd")
    page.go("cusparseSpMV")
    assert "\n#else\n#error" in page.texts("figure pre")[0]
    page.go("nvmlVgpuSchedulerLog_t.isEnabledARR")
    assert "No guard is safe." in page.texts(".note")
    page.go("struct cudaDeviceProp")
    assert page.texts("h1") == ["cudaDeviceProp"]
    page.press("/", "CUdevResource.sm.flags", Keys.ENTER)
    assert page.texts("h1")[1:] == ["CUdevResource.sm", "CUdevSmResource.flags"]
    page.go("cuNothing%")
    assert page.texts("h1") == ["Not found"]


def browse(page: Page) -> None:
    for text in ["driver", "green-contexts", "cuGreenCtxCreate", "CUdevResourceDesc"]:
        link = page.driver.find_element("link text", text)
        page.run("arguments[0].scrollIntoView({block: 'center'})", link)
        link.click()
        page.settle()
        assert page.texts("h1") == [text]
    page.driver.find_element("link text", "Compare").click()
    page.settle()
    for menu, release in [("#from", "12.9"), ("#to", "13.0")]:
        Select(page.find(menu)).select_by_visible_text(release)
        page.settle()
    assert page.texts("h1") == ["From 12.9 to 13.0"]
    assert page.driver.switch_to.active_element == page.find("#to")
    assert [text.split(":")[0] for text in page.texts("h2")] == [
        "Breaking changes",
        "Other changes",
        "New",
    ]
    assert "cuCtxCreate" in page.texts(".changes a")
    page.find("section:last-child summary").click()
    page.settle()
    assert "cuGreenCtxGetId" in page.texts(".names a")


def same_as_show(page: Page, cuspec: str, every: str) -> None:
    """The page has each name as `show` does. Of every so many, it also draws the view."""
    shown = {
        f"{name['api']} {name['name']}": [
            re.sub(r" \(.*?\)|;.*", "", name["summary"]) if name["releases"] else "no release",
            name["changes"],
            name["guard"] and [name["guard"]["c"], name["guard"]["cython"]],
            [form["text"] for form in name["forms"] if form["meant"] and "kind" not in form],
        ]
        for pattern in ("*", "*.*")
        for name in cuspec_json(cuspec, "show", pattern)["names"]
    }
    paged = page.run("""return Object.fromEntries(APIS.flatMap(api => [...api.names.values()].map(
        name => [`${api.name} ${name.text}`, [
            describeWhere(name), name.changes.map(release => RELEASES[release]),
            name.guard ? [name.guard.c ?? null, name.guard.cython ?? null] : null,
            name.forms.filter(form => form.releases.length).map(form => form.text)]])))""")
    assert paged.keys() == shown.keys()
    for key, (*facts, texts) in shown.items():
        assert paged[key][:3] == facts, (key, paged[key], facts)
        assert set(texts) <= set(paged[key][3]), (key, paged[key], texts)
    page.driver.set_script_timeout(600)
    wrong = page.run(
        """return SEARCHED.filter((_, index) => index % arguments[0] === 0).filter(({thing}) =>
               viewsOf(decoded(addressOf(thing.text).slice(1)))[0].querySelector('h1').textContent
               !== thing.text).map(({thing}) => thing.text)""",
        int(every),
    )
    assert not wrong, wrong


BREAKS = """
return compare(...indexesOf([...arguments])).results.flatMap(({api, breaking, other}) =>
    [...breaking, ...other].map(({text, changes, breaksSource, breaksBinaries}) => ({
        api: api.name, name: text, kind: changes[0].kind, change: changes[0].change,
        breaks_source: breaksSource, breaks_binaries: breaksBinaries,
        comes_back: changes.some(change => change.detail?.includes('comes back')),
    })));
"""


def breaks_in(changes: list[Any], returned: set[str], is_one_step: bool) -> set[tuple[str, ...]]:
    """Over several steps, a record that went and came back stands for its fields, and the page
    judges each step of an enumerator's value by itself."""
    found: set[tuple[str, ...]] = set()
    for change in changes:
        record = change["name"].split(".")[0]
        key = (change["api"], record if record in returned else change["name"])
        if not is_one_step and (change["kind"], change["change"]) == ("enumerator", "value"):
            found.add((*key, "value"))
        else:
            found |= {(*key, what) for what in ("source", "binaries") if change[f"breaks_{what}"]}
    return found


def same_as_diff(page: Page, cuspec: str, *pairs: str) -> None:
    releases = page.run("return RELEASES")
    for pair in pairs:
        old, new = pair.split(":")
        shown = page.run(BREAKS, old, new)
        returned = {item["name"] for item in shown if item["comes_back"]}
        is_one_step = releases.index(new) == releases.index(old) + 1
        got = breaks_in(shown, returned, is_one_step)
        wanted = breaks_in(cuspec_json(cuspec, "diff", old, new)["changes"], returned, is_one_step)
        assert got == wanted, (
            f"{pair}: only diff has {sorted(wanted - got)}, only the page {sorted(got - wanted)}"
        )


CONTRAST = """
const channel = value => value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
const numbers = colour => colour.match(/[\\d.]+/g).map(Number);
const luminance = colour => [0.2126, 0.7152, 0.0722].reduce(
    (sum, weight, index) => sum + weight * channel(numbers(colour)[index] / 255), 0.05);
const behind = node => {
    const style = getComputedStyle(node);
    const colour = style.backgroundImage.match(/rgb\\(.*?\\)/)?.[0] ?? style.backgroundColor;
    return numbers(colour)[3] === 0 ? behind(node.parentElement) : colour;
};
const hasText = node => [...node.childNodes].some(child => child.nodeType === Node.TEXT_NODE);
return Math.min(...[...document.body.querySelectorAll('*')].filter(hasText).map(node => {
    const ratio = luminance(getComputedStyle(node).color) / luminance(behind(node));
    return Math.max(ratio, 1 / ratio);
}));
"""


def looks(page: Page) -> None:
    """Nothing is wider than the screen, and all text has WCAG's contrast."""
    backgrounds = set()
    for size, scheme in [(PHONE, "dark"), (LAPTOP, "light")]:
        page.emulate(size, scheme)
        backgrounds.add(page.find("body").value_of_css_property("background-color"))
        for view in VIEWS:
            page.go(view)
            assert page.texts("h1") != ["Not found"], view
            assert page.run("return document.documentElement.scrollWidth") <= size[0], view
            assert page.run(CONTRAST) >= 4.5, (scheme, view)
    assert len(backgrounds) == 2


def hosted(page: Page, folder: str, path: str) -> None:
    """It works below a path of a plain server, and asks for nothing but its own files."""
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page.url = f"http://127.0.0.1:{server.server_port}/{path}/"
        page.load("cuInit")
        assert page.texts("h1") == ["cuInit"]
        loaded = page.run("return performance.getEntriesByType('resource').map(each => each.name)")
        assert loaded
        assert all(url.startswith(page.url) for url in loaded)
        server.shutdown()


def text_stays_text(page: Page, text: str, *views: str) -> None:
    for view in views:
        page.go(view)
        assert text in page.texts("main")[0], view
        assert (
            page.run("return document.querySelector('main img, main script') ?? window.ran") is None
        )


def unsure_releases(page: Page) -> None:
    page.go("lampOn")
    assert page.texts(".strip .unknown span:first-child")[0] == "11.8"
    page.go("toyInit")
    assert "13.2 are only announced" in page.texts(".note")[0]
    page.go("/compare/11.8/13.1")
    assert page.texts(".note")[0].endswith("in both releases: lamp.")


if __name__ == "__main__":
    with open_page(Path(sys.argv[2])) as opened:
        globals()[sys.argv[1]](opened, *sys.argv[3:])
