"""Compile the engine: once for any processor, and on x86-64 once more for AVX2.

WHISTSOLVER_SANITIZE=1 builds with the address and undefined-behaviour sanitizers.
"""

import os
import re
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

TOP_PACKAGES = {
    "solver": "whistsolver",
    "analysis": "whistsolver.analysis",
    "cli": "whistsolver.cli",
}
ENGINE = Path("solver/engine")
PLATFORM = sysconfig.get_platform()
MSVC = PLATFORM.startswith("win")
DIRECTIVES = {"language_level": 3, "cdivision": True, "boundscheck": False, "wraparound": False}
# The search is specialised by inlining, which compilers otherwise give up on too soon.
ALWAYS_INLINE = "-DCYTHON_INLINE=inline __attribute__((always_inline))"
FLAGS = ["/O2"] if MSVC else ["-O3", "-g0", "-fno-wrapv", "-fno-stack-protector", ALWAYS_INLINE]
# Arm would otherwise fuse the networks' products and sums, and round them differently.
SAME_ROUNDING = [] if MSVC else ["-ffp-contract=off"]
AVX2_FLAGS = ["/arch:AVX2"] if MSVC else ["-mavx2", "-mbmi", "-mbmi2", "-mpopcnt", "-mlzcnt"]
SANITIZERS = [
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-g0",
    "-O1",
]


def engine(name: str, flags: list[str]) -> Extension:
    checks = SANITIZERS if os.environ.get("WHISTSOLVER_SANITIZE") else []
    return Extension(
        f"whistsolver.engine.{name}",
        [(ENGINE / f"{name}.pyx").as_posix()],
        include_dirs=[ENGINE.as_posix()],
        depends=[header.as_posix() for header in sorted(ENGINE.glob("*.h"))],
        extra_compile_args=FLAGS + SAME_ROUNDING + flags + checks,
        extra_link_args=checks,
    )


def avx2_flags(platform: str, arch_flags: str) -> list[str]:
    """Empty unless the build has code for x86-64.

    A Mac compiles once for each -arch, and its compiler refuses these flags for Arm.
    """
    processors = re.findall(r"-arch\s+(\S+)", arch_flags) if platform.startswith("macosx") else []
    if len(set(processors)) > 1 and "x86_64" in processors:
        return [word for flag in AVX2_FLAGS for word in ("-Xarch_x86_64", flag)]
    return AVX2_FLAGS if re.search("x86_64|amd64", " ".join(processors) or platform) else []


def packages() -> list[str]:
    """Every folder with an __init__.py, under its import name."""
    return [
        name
        for folder, top in TOP_PACKAGES.items()
        for name in (top, *(f"{top}.{below}" for below in find_packages(folder)))
    ]


if __name__ == "__main__":
    builds = [engine("_portable", [])]
    arch_flags = os.environ.get("ARCHFLAGS") or sysconfig.get_config_var("CFLAGS") or ""
    if flags := avx2_flags(PLATFORM, arch_flags):
        builds.append(engine("_avx2", flags))
    setup(
        packages=packages(),
        package_dir={name: folder for folder, name in TOP_PACKAGES.items()},
        ext_modules=cythonize(builds, build_dir="build/cython", compiler_directives=DIRECTIVES),
        options={"build_ext": {"parallel": len(builds)}},
    )
