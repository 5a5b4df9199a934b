"""Keeps generated files in a cache that any number of builds can share.

A folder is named after a digest of its files, so whatever changes the output also changes the
folder. Each process generates the files anew, which takes a fraction of a second, and moves those
that the folder lacks into it. A move is atomic, and all who move a file move the same bytes, so
nothing needs a lock. A file that is already there keeps its time, and causes no rebuild.
"""

import functools
import hashlib
import os
import tempfile
from pathlib import Path

from cuspec._program import Error, run


def generate(release: str, *options: str) -> Path:
    """A folder with what `cuspec gen` writes for that release, with these options."""
    return _generate(_cache_folder(), release, *options)


def _cache_folder() -> Path:
    caches = os.environ.get("XDG_CACHE_HOME") or "~/.cache"
    folder = Path(os.environ.get("CUSPEC_CACHE") or f"{caches}/cuspec", "generated")
    return Path(os.path.expanduser(folder)).absolute()  # noqa: PTH111 (Path's raises with no home)


@functools.cache
def _generate(cache: Path, release: str, *options: str) -> Path:
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".new-", dir=cache) as draft:
            run("gen", f"--release={release}", *options, f"--out={draft}")
            return _keep(Path(draft), cache / release)
    except OSError as error:
        raise Error(
            f"cannot generate files in the cache: {error}\n"
            "  hint: set CUSPEC_CACHE to a folder that the build can write to"
        ) from None


def _keep(draft: Path, parent: Path) -> Path:
    files = {
        path.relative_to(draft): path.read_bytes()
        for path in sorted(draft.rglob("*"))
        if path.is_file()
    }
    digest = hashlib.sha256()
    for name, content in files.items():
        digest.update(f"{name}\0{len(content)}\0".encode() + content)

    folder = parent / digest.hexdigest()[:20]
    for name, content in files.items():
        kept = folder / name
        if not kept.is_file() or kept.read_bytes() != content:
            kept.parent.mkdir(parents=True, exist_ok=True)
            (draft / name).replace(kept)
    return folder
