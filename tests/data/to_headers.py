"""usage: to_headers.py JSON RELEASE FOLDER API...

A small binding generator that knows only what docs/data.md says. It writes the APIs' headers for
one release in the default mode, so that the oracle can compare the data with NVIDIA's headers.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

Item = dict[str, Any]


def number(release: str) -> tuple[int, ...]:
    return tuple(map(int, release.split(".")))


class Writer:
    def __init__(self, api: Item, release: str) -> None:
        self.api = api
        self.release = number(release)

    def within(self, ranges: list[Item]) -> bool:
        return any(
            number(run.get("since", "0.0")) <= self.release < number(run.get("before", "999.0"))
            for run in ranges
        )

    def exists(self, item: Item) -> bool:
        """In the default mode every switch is off."""
        terms = [term.split(" and ") for term in item.get("when", "not any").split(" or ")]
        in_mode = any(all(test.startswith("not ") for test in term) for term in terms)
        return in_mode and self.within(item.get("releases", [{}]))

    def attributes(self, item: Item) -> str:
        deprecated = " __attribute__((deprecated))" * self.within(item.get("deprecated", []))
        return deprecated + (
            f" __attribute__((aligned({item['align']})))" if "align" in item else ""
        )

    def body(self, item: Item) -> str:
        return "{\n" + "".join(self.member(m) for m in item["members"] if self.exists(m)) + "}"

    def member(self, item: Item) -> str:
        name = item["name"] or ""
        if "value" in item:
            return f"{name}{self.attributes(item)} = {item['value']},\n"
        if "type" in item:
            bits = f" : {item['bits']}" if "bits" in item else ""
            return f"{declare(item['type'], name)}{bits}{self.attributes(item)};\n"
        head = f"{item['kind']}{self.attributes(item)} {item.get('tag', '')}"
        return f"{head} {self.body(item)} {name}{item.get('bounds', '')};\n"

    def declaration(self, item: Item) -> str:
        kind, name = item["kind"], item["name"]
        if kind == "macro":
            return f"#define {name}{item.get('macro_params', '')} {item.get('value', '')}\n"
        if kind == "typedef":
            return f"typedef {declare(item['type'], name)}{self.attributes(item)};\n"
        if kind == "callback":
            return f"typedef {signature(item, f'(*{name})')}{self.attributes(item)};\n"
        if kind == "opaque":
            return f"{name};\n"
        definition = f"{kind}{self.attributes(item)} {item.get('tag', '')} {self.body(item)}"
        return f"{definition};\n" if " " in name else f"typedef {definition} {name};\n"

    def entry_point(self, item: Item) -> str:
        if self.within(item.get("retired", [])):
            return ""
        return f"{signature(item, item['symbol'])}{self.attributes(item)};\n"

    def rename(self, function: Item) -> str:
        meant = [each for each in function.get("means", []) if self.within(each["releases"])]
        return "".join(f"#define {function['name']} {each['symbol']}\n" for each in meant)

    def header(self, header: Item) -> str:
        def is_here(item: Item) -> bool:
            place = item.get("header", self.api["main_header"])
            return bool(place == header["name"]) and self.exists(item)

        parts = [f"#ifndef {header['guard']}\n#define {header['guard']}\n"] * bool(header["guard"])
        parts += [f"#include <{name}>\n" for name in header["includes"]]
        if header["name"] == self.api["main_header"] and self.api["version_macro"]:
            version = 1000 * self.release[0] + 10 * self.release[1]
            parts.append(f"#define {self.api['version_macro']} {version}\n")
        parts += [self.declaration(item) for item in self.api["declarations"] if is_here(item)]
        for function in self.api["functions"]:
            here = [item for item in function["entry_points"] if is_here(item)]
            parts += [*map(self.entry_point, here), self.rename(function) * bool(here)]
        return "".join(parts) + "#endif\n" * bool(header["guard"])


def declare(type_text: str, name: str) -> str:
    """The name goes before the first bound, or the parenthesis that closes a pointer."""
    found = re.search(r"[\[)]|$", type_text)
    assert found
    return f"{type_text[: found.start()]} {name}{type_text[found.start() :]}"


def signature(item: Item, name: str) -> str:
    params = ", ".join(declare(param[0], param[1] or "") for param in item["params"])
    return declare(item["returns"], f"{name}({params or 'void'})")


def main(data: str, release: str, folder: str, *names: str) -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    for api in json.loads(Path(data).read_text())["apis"]:
        for header in api["headers"] if api["name"] in names else []:
            Path(folder, header["name"]).write_text(Writer(api, release).header(header))


if __name__ == "__main__":
    main(*sys.argv[1:])
