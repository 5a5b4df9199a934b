"""Finds the release that a build is for."""

import os
import warnings

from cuspec._program import Error, run

# Up to 12.6, cuda-python held the bindings.
BINDINGS = ("cuda-bindings", "cuda-python")


def resolve(release: str) -> str:
    """The release's name, as X.Y. It is one that the spec has."""
    if not isinstance(release, str):  # as a number, 12.10 would be 12.1
        raise TypeError(f"a release is text, such as '12.9' or 'auto', and not {release!r}")
    if release != "auto":
        return _name_in_spec(release)

    for variable in ("CUDA_HOME", "CUDA_PATH"):
        if os.environ.get(variable):
            return _name_in_spec("auto", f"{variable} is {os.environ[variable]}")
    if bindings := _installed_bindings():
        package, release = bindings
        return _name_in_spec(release, f"{package} {release} is installed")
    raise Error(
        "cannot tell the CUDA release: CUDA_HOME and CUDA_PATH are unset, and cuda-bindings is not "
        "installed\n  hint: set one to the toolkit's folder, or name a release such as '12.9'"
    )


def compare_with_bindings(release: str) -> None:
    """Warns if the installed bindings are of another release."""
    bindings = _installed_bindings()
    if bindings and bindings[1] != release:
        package, installed = bindings
        warnings.warn(
            f"cuspec's pxd files are for the toolkit, {release}, but {package} {installed} is "
            f"installed; a module may fail to import unless it runs with '{package}=={release}.*'",
            stacklevel=3,
        )


def _name_in_spec(release: str, origin: str | None = None) -> str:
    try:
        return run("show", f"--release={release}").split()[0]
    except Error as error:
        if origin:
            raise Error(f"{error}\n  note: the release is 'auto', and {origin}") from None
        raise


def _installed_bindings() -> tuple[str, str] | None:
    """The package that has the bindings, and its version's X.Y."""
    from importlib.metadata import distributions  # slow to import, and the command doesn't need it

    for package in BINDINGS:
        for found in distributions(name=package):
            return package, ".".join(found.version.split(".")[:2])
    return None
