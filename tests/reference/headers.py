"""Take only the headers out of a wheel on the index, without downloading the rest.

A wheel is a zip file, so HTTP range requests can read single members. pip does that for a wheel's
metadata, but has no command for it, so this calls pip's own finder and reader. That way its
settings for the index, proxies and certificates apply.
"""

import hashlib
import zipfile
from pathlib import Path
from typing import IO, cast

from pip._internal.cli.cmdoptions import make_target_python
from pip._internal.commands.download import DownloadCommand
from pip._internal.exceptions import PipError
from pip._internal.network.lazy_wheel import HTTPRangeRequestUnsupported, LazyZipOverHTTP
from pip._internal.req.constructors import install_req_from_line


class IndexFailure(Exception):
    pass


def header_names(wheel: zipfile.ZipFile) -> list[str]:
    return [name for name in wheel.namelist() if "/include/" in name and not name.endswith("/")]


def digest_of_headers(wheel: Path) -> str:
    """The SHA-256 of what sha256sum prints for the headers, in the order of their names."""
    with zipfile.ZipFile(wheel) as archive:
        lines = [
            f"{hashlib.sha256(archive.read(name)).hexdigest()}  {name}\n"
            for name in sorted(header_names(archive))
        ]
    return hashlib.sha256("".join(lines).encode()).hexdigest()


def copy_headers(source: Path | IO[bytes], target: Path) -> None:
    with zipfile.ZipFile(source) as whole, zipfile.ZipFile(target, "w") as part:
        for name in header_names(whole):
            part.writestr(name, whole.read(name))


def download_headers(requirement: str, pip_options: list[str], folder: Path) -> Path:
    """Leaves a wheel of the same name in the folder, which has nothing but the headers."""
    pip = DownloadCommand("download", "")
    options, _ = pip.parse_args(pip_options)
    try:
        with pip.main_context():
            session = pip.get_default_session(options)
            finder = pip._build_package_finder(options, session, make_target_python(options))
            found = finder.find_requirement(install_req_from_line(requirement), upgrade=False)
            assert found, "pip raises an error if it finds nothing"
            link, wheel = found.link, folder / found.link.filename
            if link.is_file:
                copy_headers(Path(link.file_path), wheel)
            else:
                # pip's reader follows no redirect by itself.
                url = session.head(link.url, allow_redirects=True).url
                with LazyZipOverHTTP(url, session) as remote:
                    copy_headers(cast(IO[bytes], remote), wheel)
    except (PipError, HTTPRangeRequestUnsupported, zipfile.BadZipFile) as error:
        raise IndexFailure(f"cannot read the headers of {requirement}: {error}") from error
    return wheel
