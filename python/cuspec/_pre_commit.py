"""The pre-commit hook: `cuspec check` on the sources that git tracks.

The arguments are options of `check`, and after `--` git's pathspecs. It takes the unchanged files
too, because a file's guards depend on the others: on their macros, and on the floor that they set.
It names each file, so it has to ask that excludes hold for named files.
"""

import os
import subprocess
import sys
from pathlib import Path

from cuspec.__main__ import main

# Those that `check` reads, also in capitals and before ".in". .pre-commit-hooks.yaml has them too.
ENDINGS = (
    "c cc cp cpp cxx c++ mm cppm ccm cxxm ixx cu hip cuh h hh hpp hxx h++ inl inc ipp tpp txx tcc"
    " pyx pxd pxi"
)


def tracked_sources(pathspecs: list[str]) -> list[str]:
    listing = subprocess.run(
        ["git", "ls-files", "-z", "--error-unmatch", "--", *pathspecs], stdout=subprocess.PIPE
    )
    if listing.returncode:
        sys.exit(2)  # git has said why
    endings = tuple(f".{ending}{more}" for ending in ENDINGS.split() for more in ("", ".in"))
    names = os.fsdecode(listing.stdout).split("\0")
    return [name for name in names if name.lower().endswith(endings) and Path(name).is_file()]


if __name__ == "__main__":
    arguments = sys.argv[1:]
    end = arguments.index("--") if "--" in arguments else len(arguments)
    sources = tracked_sources(arguments[end + 1 :])
    if not sources:
        print("cuspec: error: git tracks no C, C++, CUDA or Cython file there", file=sys.stderr)
        sys.exit(2)
    main(["check", "--force-exclude", *arguments[:end], "--", *sources])
