"""usage: uses.py c++|cython RELEASE API < ANSWER

From the JSON of `cuspec show`, writes a source that uses each of the API's names under its guard.
In C++, which can name anything in one way, it also declares each name that the release is said to
lack, which fails if the release has the name.
"""

import json
import sys
from collections.abc import Iterator

from to_headers import Item, Writer


def use_in_c(name: Item) -> str | None:
    text = name["name"]
    if name["kind"] == "field" and text.count(".") == 1:
        record, field = text.split(".")
        return f"(void)(({record} *)0)->{field};"
    if name["kind"] == "macro":
        return f"#ifndef {text}\n#error {text}\n#endif"
    # C++ puts the tag of a nested record in the scope of the outer one.
    is_tag = name["part_of"] and name["kind"] in ("struct", "union")
    return None if is_tag or "." in text else f"using ::{text};"


def in_c(names: list[Item], release: Writer) -> Iterator[str]:
    yield "void uses() {"
    for name in names:
        if name["guard"] and (use := use_in_c(name)):
            yield f"#if {name['guard']['c'] or 1}\n{use}\n#endif"
    yield "}"
    for name in names:
        if not release.within(name["releases"]) and "." not in name["name"]:
            yield f"#ifdef {name['name']}\n#error {name['name']}\n#endif\nchar {name['name']}[7];"


def in_cython(names: list[Item], module: str) -> Iterator[str]:
    for name in names:
        if name["guard"] and name["guard"]["cython"] and "." not in name["name"]:
            yield f"IF {name['guard']['cython']}:\n    from {module} cimport {name['name']}"


def main(language: str, release: str, api: str) -> None:
    names = [name for name in json.load(sys.stdin)["names"] if name["api"] == api]
    if language == "c++":
        print("\n".join(in_c(names, Writer({}, release))))
    else:
        print("\n".join(in_cython(names, f"cuda.bindings.cy{api}")))


if __name__ == "__main__":
    main(*sys.argv[1:])
