"""Fetch pinned wheels with pip, and unpack them into one toolkit folder per release.

A folder is assembled aside, stamped with its pins and then renamed into place, so it is whole or
absent. Only headers, the compiler, the Python packages `cuda` and `Cython`, and RAPIDS's sources
are kept, or with --libraries only the shared libraries. The wheels are deleted.

A pin is RELEASE test|full PACKAGE VERSION SHA256, and then any of these:
  3.N:SHA256      the hash of the wheel that this Python takes, where the first is that of 3.11
  headers:SHA256  without --full, only the headers are downloaded, and must have this digest
  size:BYTES      of the wheel, for the test that limits the downloads
"""

import argparse
import contextlib
import fcntl
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from headers import IndexFailure, digest_of_headers, download_headers
from packaging.specifiers import Specifier
from packaging.utils import canonicalize_name, parse_wheel_filename

# Every host takes the x86-64 wheels, so that one hash per package is enough.
PLATFORMS = ["manylinux2014_x86_64", *(f"manylinux_2_{minor}_x86_64" for minor in range(17, 35))]
# Up to 12.9 each wheel has a folder of its own, and no nvcc. Later ones share nvidia/cu13/.
WANTED = re.compile(
    r"nvidia/(?:\w+/(include/.*[^/])|cu\d+/((?:bin|nvvm)/.*[^/]))"
    r"|torch/(include/(?:ATen|c10|torch/headeronly)/.*\.h)"
    r"|triton/backends/amd/(include/hip/.*\.h)"
    r"|cutlass_library/(source/.*[^/])"
    r"|(cuda/.*\.(?:py|pxd|pxi|so|h)|cuda_[\w.-]+\.dist-info/METADATA)"
    r"|((?:rmm|pylibcudf)/.*\.(?:py|pyx|pxd|pxi)|Cython/.*[^/]|cython\.py)"
)
LIBRARIES = re.compile(r"nvidia/\w+/(lib/[^/]+\.so[.\d]*)")
PIN = re.compile(
    r"(\d+\.\d+) +(test|full) +([\w-]+) +([\w.]+) +([0-9a-f]{64})"
    r"((?: +(?:(?:3\.\d+|headers):[0-9a-f]{64}|size:\d+))*)"
)
FIRST_PYTHON = "3.11"
DOWNLOADS_AT_ONCE = 4
SECONDS_BETWEEN_REPORTS = 10

# Takes a wheel, and the folder to unpack it into.
Unpack = Callable[[Path, Path], None]


class FetchError(Exception):
    pass


class Pin(NamedTuple):
    release: str
    tier: str
    package: str
    version: str
    sha256: str
    python: str = FIRST_PYTHON
    headers: str = ""

    @property
    def requirement(self) -> str:
        return f"{self.package}=={self.version} --hash=sha256:{self.sha256}"

    @property
    def stamp(self) -> str:
        """The line by which a folder records that it has taken this in."""
        return f"{self.requirement} headers:{self.headers}" if self.headers else self.requirement


def read_pins(path: Path) -> list[Pin]:
    """Each pin is of the running Python's wheel if it has a hash for that."""
    running = f"{sys.version_info.major}.{sys.version_info.minor}"
    pins = []
    for number, line in enumerate(path.read_text().splitlines(), 1):
        if match := PIN.fullmatch(line):
            *fields, others = match.groups()
            extras = dict(other.split(":") for other in others.split())
            pin = Pin(*fields)._replace(headers=extras.get("headers", ""))
            if running in extras:
                pin = pin._replace(sha256=extras[running], python=running)
            pins.append(pin)
        elif line and not line.startswith("#"):
            raise FetchError(f"{path}:{number}: expected RELEASE test|full PACKAGE VERSION SHA256")
    return pins


class Folder(NamedTuple):
    """A folder of the cache, the wheels that fill it, and how to take its share out of a wheel."""

    path: Path
    pinned: list[Pin]
    needed: list[Pin]
    unpack: Unpack

    def is_current(self) -> bool:
        """Whether the folder holds all that is needed, and nothing that is no longer pinned."""
        stamp = self.path / "stamp"
        held = set(stamp.read_text().splitlines()) if stamp.exists() else set()
        allowed = {line for pin in self.pinned for line in (pin.stamp, pin.requirement)}
        # A whole wheel also serves where only its headers are needed.
        return held <= allowed and all(held & {pin.stamp, pin.requirement} for pin in self.needed)


def release_folders(parent: Path, pins: list[Pin], full: bool, unpack: Unpack) -> list[Folder]:
    folders = []
    for release in dict.fromkeys(pin.release for pin in pins):
        pinned = [pin for pin in pins if pin.release == release]
        if full:
            needed = [pin._replace(headers="") for pin in pinned]
        else:
            needed = [pin for pin in pinned if pin.tier == "test"]
        folders.append(Folder(parent / release, pinned, needed, unpack))
    return folders


def megabytes_in(folder: Path) -> int:
    size = 0
    # pip deletes its temporary files when it is done, which may be while they are being counted.
    with contextlib.suppress(FileNotFoundError):
        for wheel in folder.rglob("*.whl"):
            size += wheel.stat().st_size
    return size // 10**6


def pip_options(python: str) -> list[str]:
    return [
        *("--no-cache-dir", "--no-deps", "--only-binary=:all:", f"--python-version={python}"),
        *(f"--platform={platform}" for platform in PLATFORMS),
    ]


def download(release: str, wanted: list[str], folder: Path, python: str = FIRST_PYTHON) -> None:
    """pip checks the hashes, where the requirements have any, and reuses wheels in the folder."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        listing = Path(scratch, "requirements")
        listing.write_text("".join(f"{requirement}\n" for requirement in wanted))
        command = [sys.executable, "-m", "pip", "download", "--quiet"]
        command += ["--disable-pip-version-check", *pip_options(python)]
        command += ["--requirement", str(listing), "--dest", str(folder)]
        # Several pips run at once, so their own progress bars would overwrite each other.
        with subprocess.Popen(command, env=os.environ | {"TMPDIR": scratch}) as pip:
            while pip.returncode is None:
                try:
                    pip.wait(SECONDS_BETWEEN_REPORTS)
                except subprocess.TimeoutExpired:
                    sys.stderr.write(f"  {release}: {megabytes_in(Path(scratch))} MB so far\n")
        if pip.returncode:
            raise FetchError(f"pip could not fetch these:\n{listing.read_text()}")


def download_pins(release: str, pins: list[Pin], folder: Path) -> None:
    python = next((pin.python for pin in pins if pin.python != FIRST_PYTHON), FIRST_PYTHON)
    whole = list(dict.fromkeys(pin.requirement for pin in pins if not pin.headers))
    folder.mkdir(parents=True, exist_ok=True)
    if whole:
        download(release, whole, folder, python)
    for pin in dict.fromkeys(pin for pin in pins if pin.requirement not in whole):
        name = f"{pin.package}=={pin.version}"
        try:
            digest = digest_of_headers(download_headers(name, pip_options(python), folder))
        except IndexFailure as error:
            raise FetchError(error) from error
        if digest != pin.headers:
            raise FetchError(f"{name} is pinned with headers:{pin.headers}, and has {digest}")


def find_wheel(folder: Path, package: str, version: str) -> Path:
    """The version may end in .*, as in a requirement."""
    for wheel in folder.glob("*.whl"):
        name, found, *_ = parse_wheel_filename(wheel.name)
        if name == canonicalize_name(package) and found in Specifier(f"=={version}"):
            return wheel
    raise FetchError(f"pip left no wheel of {package} {version} in {folder}")


def extract(wanted: re.Pattern[str], wheel: Path, folder: Path) -> None:
    """Extracts the members that match, each to the path that the pattern captures."""
    with zipfile.ZipFile(wheel) as archive:
        for member in archive.infolist():
            if match := wanted.fullmatch(member.filename):
                member.filename = next(filter(None, match.groups()))
                path = Path(archive.extract(member, folder))
                if path.parent.name == "bin":
                    path.chmod(0o755)


def install(folder: Folder, wheels: Path, work: Path) -> None:
    fresh = work / "fresh"
    fresh.mkdir(parents=True)
    (fresh / "stamp").write_text("".join(f"{pin.stamp}\n" for pin in folder.needed))
    for wheel in sorted(find_wheel(wheels, pin.package, pin.version) for pin in folder.needed):
        folder.unpack(wheel, fresh)
    folder.path.parent.mkdir(exist_ok=True)
    if folder.path.exists():
        folder.path.rename(work / "outdated")
    fresh.rename(folder.path)


def fetch(folders: list[Folder], parent: Path, downloads: Path | None = None) -> None:
    """Updates folders below the parent. Those of one release share a download of their wheels.

    `downloads` is a folder that may hold some of the wheels already. It serves a single release.
    """
    scratch = parent / ".partial"

    def update(release: str) -> None:
        outdated = [each for each in folders if each.path.name == release and not each.is_current()]
        if not outdated:
            return
        for folder in outdated:
            packages = ", ".join(pin.package for pin in folder.needed)
            sys.stderr.write(f"fetching into {folder.path}: {packages}\n")
        work = scratch / release
        wheels = downloads or work
        download_pins(release, [pin for folder in outdated for pin in folder.needed], wheels)
        for folder in outdated:
            install(folder, wheels, work / folder.path.parent.name)
        shutil.rmtree(work)

    parent.mkdir(parents=True, exist_ok=True)
    with (parent / ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        shutil.rmtree(scratch, ignore_errors=True)
        with ThreadPoolExecutor(DOWNLOADS_AT_ONCE) as pool:
            list(pool.map(update, dict.fromkeys(folder.path.name for folder in folders)))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--full", action="store_true", help="also what only the slow suites need")
    parser.add_argument("--libraries", action="store_true", help="keep only the shared libraries")
    parser.add_argument("--release", help="only this one")
    parser.add_argument("pins", type=Path)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    try:
        pins = [p for p in read_pins(arguments.pins) if arguments.release in (None, p.release)]
        unpack = partial(extract, LIBRARIES if arguments.libraries else WANTED)
        fetch(release_folders(arguments.folder, pins, arguments.full, unpack), arguments.folder)
    except (FetchError, OSError) as error:
        sys.exit(f"fetch: error: {error}")


if __name__ == "__main__":
    main()
