"""Compile the engine and the bots' inner loop with mypyc, where a C compiler is at hand.

An editable install is never compiled, so that a changed source file is always the one that runs.
`ARKNOVA_COMPILE=0` leaves the compiling out, and `ARKNOVA_COMPILE=1` makes its failure an error.
"""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup

SOURCE = Path("src", "arknova")
COMPILED_FOLDERS = [
    SOURCE / "engine",
    *(SOURCE / "bots" / room for room in ("evaluation", "features", "search")),
]
BUILDING = {"bdist_wheel", "build", "build_ext", "install"}


def has_compiler() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder, "probe.c")
        probe.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        distribution = Distribution({"ext_modules": [Extension("probe", [str(probe)])]})
        command = distribution.get_command_obj("build_ext")
        command.build_lib = command.build_temp = folder
        try:
            distribution.run_command("build_ext")
        except Exception:  # each platform's missing compiler has an error of its own
            return False
    return True


def extensions() -> list[Extension]:
    wanted = os.environ.get("ARKNOVA_COMPILE")
    if wanted == "0" or not BUILDING & set(sys.argv):
        return []
    if wanted != "1" and not has_compiler():
        print("arknova: no working C compiler, so the engine will run uncompiled", file=sys.stderr)
        return []
    from mypyc.build import mypycify

    modules = [
        path.as_posix()
        for folder in COMPILED_FOLDERS
        for path in sorted(folder.rglob("*.py"))
        if path.name != "__init__.py"
    ]
    # The other modules' dependencies are not there during a build.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    return mypycify([*flags, *modules], opt_level="2", debug_level="0", group_name="arknova.native")


setup(ext_modules=extensions())
