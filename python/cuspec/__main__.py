"""The `cuspec` command, which becomes the C program."""

import os
import signal
import sys
from typing import NoReturn

from cuspec._program import PROGRAM


def main(arguments: list[str] | None = None) -> NoReturn:
    # Python ignores these, and the program would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    os.execv(PROGRAM, ["cuspec", *(sys.argv[1:] if arguments is None else arguments)])


if __name__ == "__main__":
    main()
