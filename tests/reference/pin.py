"""Add a release to pins.txt and libraries.txt, unless they have it.

NVIDIA's package cuda-toolkit has a version for each update of a release, and an extra for each
component, which requires that update's wheel. The last update is taken; pip's PIP_CONSTRAINT can
hold cuda-toolkit to another.
"""

import argparse
import hashlib
import re
import sys
import zipfile
from pathlib import Path

from fetch import FetchError, download, find_wheel, read_pins
from headers import digest_of_headers
from packaging.metadata import parse_email
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename
from packaging.version import Version
from toolkits import LIBRARY_PINS, TOOLKIT_PINS

METAPACKAGE = "cuda-toolkit"
# The components, by their extras.
TOOLKIT = ["cudart", "profiler", "nvrtc", "crt"]
SMALL_LIBRARIES = ["nvml", "nvfatbin", "cufile"]
LARGE_LIBRARIES = ["nvjitlink", "nvvm", "nvptxcompiler", "cupti"]
MATH_LIBRARIES = ["cublas", "cusparse", "cusolver", "curand", "cufft"]
# Before 13.0, these have no wheel of their own.
PARTS_OF_NVCC = ["crt", "nvvm", "nvptxcompiler"]
PLATFORM = {"sys_platform": "linux", "platform_system": "Linux", "platform_machine": "x86_64"}


def read_requirements(wheel: Path) -> list[Requirement]:
    with zipfile.ZipFile(wheel) as archive:
        (name,) = (name for name in archive.namelist() if name.endswith(".dist-info/METADATA"))
        metadata, _ = parse_email(archive.read(name))
    return [Requirement(line) for line in metadata.get("requires_dist", [])]


def version_of(requirement: Requirement) -> str:
    """nvJitLink may be any later one of its major, so the update's own is the lower bound."""
    for specifier in requirement.specifier:
        if specifier.operator in ("==", ">="):
            return specifier.version.removesuffix(".*")
    raise FetchError(f"{METAPACKAGE} names no version in '{requirement}'")


def packages_of(extras: list[str], requirements: list[Requirement]) -> dict[str, str]:
    """The version of each package that these extras require."""
    packages: dict[str, str] = {}
    for extra in extras:
        found: dict[str, str] = {
            canonicalize_name(requirement.name): version_of(requirement)
            for requirement in requirements
            if requirement.marker and requirement.marker.evaluate(PLATFORM | {"extra": extra})
        }
        if not found and extra in PARTS_OF_NVCC:
            found = packages_of(["nvcc"], requirements)
        packages |= found
    return packages


def find_pins(release: str, folder: Path) -> dict[str, list[str]]:
    """The release's lines for each file. The wheels are downloaded for their hashes."""
    download(release, [f"{METAPACKAGE}=={release}.*"], folder)
    requirements = read_requirements(find_wheel(folder, METAPACKAGE, f"{release}.*"))
    toolkit = packages_of(TOOLKIT, requirements)
    libraries = packages_of(SMALL_LIBRARIES + LARGE_LIBRARIES + MATH_LIBRARIES, requirements)
    # The libraries' extras also require what they run on, which is in the toolkit's folder.
    for package in packages_of(["cudart", "nvrtc"], requirements):
        libraries.pop(package, None)
    by_default = {METAPACKAGE, *toolkit, *packages_of(SMALL_LIBRARIES, requirements)}
    # The tests need NVRTC's large library only in the first release of a major.
    only_headers = {} if release.endswith(".0") else packages_of(["nvrtc"], requirements)
    for extra in TOOLKIT:
        if not packages_of([extra], requirements):
            raise FetchError(f"{METAPACKAGE} {release} names no wheel for its extra '{extra}'")

    versions = {METAPACKAGE: release} | toolkit | libraries
    download(release, [f"{package}=={versions[package]}.*" for package in versions], folder)

    def pin(package: str) -> str:
        wheel = find_wheel(folder, package, f"{versions[package]}.*")
        with wheel.open("rb") as file:
            sha256 = hashlib.file_digest(file, "sha256").hexdigest()
        tier = "test" if package in by_default else "full"
        version = str(parse_wheel_filename(wheel.name)[1])
        line = f"{release} {tier} {package:<30} {version:<9} {sha256}"
        if package in only_headers:
            return f"{line} headers:{digest_of_headers(wheel)}"
        return f"{line} size:{wheel.stat().st_size}" if tier == "test" else line

    return {
        TOOLKIT_PINS: [pin(package) for package in toolkit],
        LIBRARY_PINS: [pin(package) for package in (METAPACKAGE, *libraries)],
    }


def with_release(text: str, release: str, pins: list[str]) -> str:
    """Each release is a paragraph, oldest first."""
    new = "".join(f"{pin}\n" for pin in pins)
    for line in re.finditer(r"^(\d+\.\d+) ", text, re.MULTILINE):
        if Version(line[1]) > Version(release):
            return f"{text[: line.start()]}{new}\n{text[line.start() :]}"
    return f"{text.rstrip()}\n\n{new}"


def add_release(pins_folder: Path, release: str, wheels: Path) -> None:
    paths = [pins_folder / TOOLKIT_PINS, pins_folder / LIBRARY_PINS]
    lacking = [path for path in paths if all(pin.release != release for pin in read_pins(path))]
    if not lacking:
        return
    new = find_pins(release, wheels)
    for path in lacking:
        draft = path.with_name(f".{path.name}.new")
        draft.write_text(with_release(path.read_text(), release, new[path.name]))
        draft.replace(path)
        for pin in new[path.name]:
            print("pinned", *pin.split()[2:4])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pins", type=Path, help=f"the folder of {TOOLKIT_PINS} and {LIBRARY_PINS}")
    parser.add_argument("release", help="such as 13.1")
    parser.add_argument("wheels", type=Path, help="an empty folder, where the wheels are left")
    arguments = parser.parse_args()
    try:
        add_release(arguments.pins, arguments.release, arguments.wheels)
    except (FetchError, OSError) as error:
        sys.exit(f"pin: error: {error}")


if __name__ == "__main__":
    main()
