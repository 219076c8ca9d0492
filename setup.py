"""Compile the engine and the bots' inner loop, where a C compiler is at hand.

An editable install is never compiled, so that a changed source file is always the one that runs.
`ARKNOVA_COMPILE=0` leaves the compiling out, and `ARKNOVA_COMPILE=1` makes its failure an error.
`MYPYC_OPT_LEVEL=0` compiles much sooner, and gives a slower engine.
"""

import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src", "arknova")
COMPILED_FOLDERS = [
    SOURCE / "engine",
    *(SOURCE / "bots" / room for room in ("evaluation", "features", "search")),
]
BUILDING = {"bdist_wheel", "build", "build_ext", "install"}
# With these, one compiled module calls another directly, and small functions are inlined.
ACROSS_FILES = ["-flto=auto", "-fvisibility=hidden", "-fno-plt"]
# In a library this large, GCC's own limits end the inlining early.
MORE_INLINING = [
    "--param=inline-unit-growth=200",
    "--param=large-function-growth=300",
    "--param=inline-min-speedup=5",
]


class BuildOnAllCores(build_ext):
    """Setuptools compiles the C files of one extension in turn, and nearly all of ours is one."""

    def build_extensions(self) -> None:
        compile_in_turn = self.compiler.compile

        def compile_at_once(sources: list[str], **options: object) -> list[str]:
            largest_first = sorted(sources, key=os.path.getsize, reverse=True)
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                return list(pool.map(lambda c: compile_in_turn([c], **options)[0], largest_first))

        if self.compiler.compiler_type == "unix":
            self.compiler.compile = compile_at_once
            self.parallel = 2  # the modules' small stubs are compiled beside the library
        super().build_extensions()


def compiles(flags: list[str]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder, "probe.c")
        probe.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        module = Extension("probe", [str(probe)], extra_compile_args=flags, extra_link_args=flags)
        distribution = Distribution({"ext_modules": [module]})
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
    if wanted != "1" and not compiles([]):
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
    level = os.environ.get("MYPYC_OPT_LEVEL", "2")
    library, *stubs = mypycify(
        [*flags, *modules],
        opt_level=level,
        debug_level="0",
        multi_file=True,
        group_name="arknova.native",
    )
    library.include_dirs.append("build/arknova")  # where a dotted group name puts its headers
    network = Extension("arknova.bots._forward", [(SOURCE / "bots" / "_forward.c").as_posix()])
    if os.name == "posix":
        network.extra_compile_args = ["-O3", "-g0"]
        if level != "0" and compiles(ACROSS_FILES):
            inlining = MORE_INLINING if compiles([*MORE_INLINING, "-Werror"]) else []
            tuning = ACROSS_FILES + inlining
            library.extra_compile_args = [*library.extra_compile_args, *tuning]
            library.extra_link_args = [*tuning, f"-O{level}", "-g0"]
    return [library, network, *stubs]


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildOnAllCores})
