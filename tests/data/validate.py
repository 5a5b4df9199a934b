"""usage: validate.py SCHEMA FILE [DEFINITION]

Validates a JSON file. The schema admits further keys, for later versions, but this one must have
none that the schema doesn't list.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jsonschema


def objects_in(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
    for inner in value.values() if isinstance(value, dict) else value:
        if isinstance(inner, dict | list):
            yield from objects_in(inner)


def main(schema_path: str, path: str, definition: str | None = None) -> None:
    schema = json.loads(Path(schema_path).read_text())
    data = json.loads(Path(path).read_text())
    chosen = {**schema, **schema["definitions"][definition]} if definition else schema
    jsonschema.validate(data, chosen)
    listed = {key for each in objects_in(schema) for key in each.get("properties", {})}
    for api in data.get("apis", []):
        api.update(own_versions={}, sonames={}, switches={})  # their keys are data
    if unlisted := {key for each in objects_in(data) for key in each} - listed:
        raise SystemExit(f"the schema doesn't list {sorted(unlisted)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
