"""Gives cuspec's pxd files to a build whose hooks don't ask for them.

cuspec.pth imports this when Python starts, if CUSPEC_CYTHON names a release. Nothing is generated
until Cython compiles something: Python would print an error that came while it starts, and go on to
build with the official files.

Cython has no setting for its include path but those that the hooks pass, and it searches `sys.path`
only after them. So our folder is put first in each `Context`, through which Cython finds every pxd.
"""

import functools
import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from cuspec import cython_include

RELEASE = os.environ["CUSPEC_CYTHON"]


@functools.cache
def _folder() -> str:
    folder = cython_include(RELEASE)
    print(f"cuspec: CUSPEC_CYTHON={RELEASE}, so Cython looks first in {folder}", file=sys.stderr)
    return folder


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        initialize = module.Context.__init__

        def with_our_folder(context: Any, *arguments: Any, **keywords: Any) -> None:
            initialize(context, *arguments, **keywords)
            context.include_directories = [_folder(), *context.include_directories]

        module.Context.__init__ = with_our_folder


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == "Cython.Compiler.Main" else None
        if spec and spec.origin:
            spec.loader = _Loader(name, spec.origin)
        return spec


sys.meta_path.insert(0, _Finder())
