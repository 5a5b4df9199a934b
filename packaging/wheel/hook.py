"""Hatchling's hook: it builds the program, and packs what scripts/stage-wheel lays out."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

FOLDERS = ("docs", "gen", "packaging", "python", "schema", "scripts", "spec", "templates")
FILES = ("build.ninja", "LICENSE", "README.md")


class WheelHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if sys.platform != "linux":
            sys.exit("cuspec: the program runs only on Linux")
        if version == "editable":
            sys.exit("cuspec: the package holds a built program, so install it without --editable")

        # A checkout's own build/ may be of another Ninja or other flags, so this builds a copy.
        self.copy = tempfile.TemporaryDirectory(prefix="cuspec-")
        for name in FOLDERS:
            shutil.copytree(Path(self.root, name), Path(self.copy.name, name))
        for name in FILES:
            shutil.copy(Path(self.root, name), self.copy.name)
        stage = Path(self.copy.name, "stage")
        self.run("scripts/prerequisites", "--check", "wheel")
        self.run("ninja", "cuspec")
        self.run("scripts/stage-wheel", str(stage))

        # The programs don't link Python, so one wheel serves each of its versions.
        platform = sysconfig.get_platform().replace("-", "_")
        build_data.update(tag=f"py3-none-{platform}", pure_python=False)
        build_data["force_include"].update({str(path): path.name for path in stage.iterdir()})

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.copy.cleanup()

    def run(self, *command: str) -> None:
        # A warning that a newer compiler brings is no reason for an install to fail.
        environment = os.environ | {"CFLAGS": f"-g0 -Wno-error {os.environ.get('CFLAGS', '')}"}
        status = subprocess.call(command, cwd=self.copy.name, env=environment)
        if status:
            sys.exit(status)  # it has said why, and a traceback would bury that
