"""CUDA's headers, loaders and Cython declarations, for the build of a Python package.

A `release` is text such as "12.9", or "auto": the release of the toolkit in CUDA_HOME or CUDA_PATH,
or else that of the installed cuda-bindings. Paths are `str`, as setuptools needs.
"""

from pathlib import Path

from cuspec import _cache, _release
from cuspec._program import OUT, Error, run

__all__ = ["Error", "compile_time_env", "cython_include", "get_include", "loader_sources"]


def cython_include(release: str = "auto", *, form: str = "bindings", strict: bool = False) -> str:
    """The folder of one release's pxd files, for Cython's `include_path`.

    `form` and `strict` are the options --cython-form and --cython-strict of `cuspec gen`.
    """
    chosen = _release.resolve(release)
    options = ["--only=cython", f"--cython-form={form}", *(["--cython-strict"] if strict else [])]
    folder = _cache.generate(chosen, *options) / "cython"
    if release == "auto" and form == "bindings":
        _release.compare_with_bindings(chosen)
    return str(folder)


def compile_time_env(release: str = "auto") -> dict[str, int]:
    """The names that `IF` statements test, for Cython's `compile_time_env`."""
    major, minor = _release.resolve(release).split(".")
    return {"CUDA_CORE_BUILD_MAJOR": int(major), "CUDA_CORE_BUILD_MINOR": int(minor)}


def get_include(library: str | None = None, *, release: str | None = None) -> str:
    """The folder with the headers of the driver, the runtime and NVRTC, or a further library's.

    Without a release they hold every one, and the macro CUSPEC_RELEASE chooses.
    """
    shared = _out(release) / "include"
    if library is None:
        return str(shared)
    spec = OUT.with_name("spec")
    folders = {path.name: path for path in shared.iterdir() if (spec / path.name).is_dir()}
    return str(_choose(folders, library, "folder of headers", release))


def loader_sources(
    api: str = "driver", *, release: str | None = None, into: str | Path | None = None
) -> list[str]:
    """The C files that take the place of linking an API's library.

    Without a release they hold every one, and the macro CUSPEC_RELEASE chooses. With `into` they
    are written to that folder of the project, since setuptools refuses sources by absolute path.
    """
    top = _out(release, into) / "loader"
    folders = {"driver": top} | {path.name: path for path in top.iterdir() if path.is_dir()}
    return sorted(str(path) for path in _choose(folders, api, "loader", release).glob("*.c"))


def _out(release: str | None, into: str | Path | None = None) -> Path:
    """A folder with the loaders, and beside them the headers that they include."""
    only = "--only=include,loader"
    chosen = None if release is None else _release.resolve(release)
    if into is None:
        return _cache.generate(chosen, only) if chosen else OUT
    run("gen", only, f"--out={into}", *([f"--release={chosen}"] if chosen else []))
    return Path(into)


def _choose(folders: dict[str, Path], name: str, kind: str, release: str | None) -> Path:
    if name not in folders:
        where = f" in {_release.resolve(release)}" if release else ""
        known = ", ".join(sorted(folders))
        raise Error(f"there is no {kind} for {name!r}{where}\n  hint: there is one for {known}")
    return folders[name]
