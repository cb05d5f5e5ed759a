"""Compile the engine for 64-bit Arm, and test it under qemu. That proves answers, and not speed.

`make test-arm` runs this with a folder that has a Python for Arm.
"""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension

from tests.paths import ROOT

COMPILER, EMULATOR = "aarch64-linux-gnu-gcc", "qemu-aarch64"
# The tests that start another process cannot run under qemu.
TESTS = ["tests/solver/search", "tests/solver/engine", "-m", "not long", "-k", "not portable_build"]
# The search's nodes, and the figures of a hint, which come from the networks.
FINGERPRINT = """
from whistsolver.analysis import SeatView, advise_card
from whistsolver.analysis.bench.timing import signature
view = SeatView.from_text(seat="S", hand="K3.Q843.J952.863", bidder="N", dealer="W", played="SQ S5")
print(signature(), [each.points for each in advise_card(view, samples=10).cards.values()])
"""


def build(prefix, package):
    settings = runpy.run_path(str(ROOT / "setup.py"))
    shutil.rmtree(package, ignore_errors=True)
    for folder, name in settings["TOP_PACKAGES"].items():
        target = package.parent.joinpath(*name.split("."))
        shutil.copytree(ROOT / folder, target, ignore=shutil.ignore_patterns("*.so", "__pycache__"))
    engine = settings["engine"]("_portable", [])
    (module,) = cythonize(
        Extension(engine.name, engine.sources),
        build_dir=str(package.parent),
        compiler_directives=settings["DIRECTIVES"],
        force=True,
    )
    includes = [f"-I{folder}" for folder in (*engine.include_dirs, *prefix.glob("include/python*"))]
    flags = ["-shared", "-fPIC", "-DNDEBUG", *engine.extra_compile_args, *includes]
    output = package / "engine" / "_portable.so"
    subprocess.run([COMPILER, *flags, *module.sources, "-o", output], check=True)


def main(prefix):
    package = prefix.parent / "lib" / "whistsolver"
    build(prefix, package)
    python = [EMULATOR, "-L", "/usr/aarch64-linux-gnu", prefix / "bin" / "python"]
    settings = os.environ | {"PYTHONPATH": str(package.parent)}
    native = subprocess.check_output([sys.executable, "-c", FINGERPRINT], text=True)
    on_arm = subprocess.check_output([*python, "-c", FINGERPRINT], text=True, env=settings)
    print(f"Here: {native}On Arm: {on_arm}")
    return on_arm != native or subprocess.call([*python, "-m", "pytest", *TESTS], env=settings)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
