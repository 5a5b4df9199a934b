"""The C program that the package holds, in a prefix of its own."""

import subprocess
import sys
from pathlib import Path

PREFIX = Path(__file__).absolute().with_name("prefix")
PROGRAM = PREFIX / "bin" / "cuspec"
OUT = PREFIX / "share" / "cuspec" / "out"


class Error(Exception):
    """cuspec cannot give what was asked for. The message says why, and what to do."""

    __module__ = "cuspec"


def run(*arguments: str) -> str:
    """What the program prints. Its errors are raised, and its warnings passed on."""
    result = subprocess.run([PROGRAM, *arguments], capture_output=True, text=True, errors="replace")
    if result.returncode:
        message = result.stderr.strip().removeprefix("cuspec: error: ")
        raise Error(message or f"{PROGRAM} ended with status {result.returncode}")
    if "warning: " in result.stderr:  # notes alone name the APIs that a release lacks
        sys.stderr.write(result.stderr)
    return result.stdout
