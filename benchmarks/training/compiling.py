"""Compiling a trainer that includes the engine's source, for this machine alone."""

from __future__ import annotations

import math
import runpy
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
from Cython.Build import cythonize
from numpy.typing import NDArray
from setuptools import Distribution, Extension

from whistsolver.engine.policy_file import UNITS_PER_POINT, read_policy

ROOT = Path(__file__).resolve().parents[2]
TRAINING = Path(__file__).parent
ENGINE = ROOT / "solver" / "engine"
BUILD = ROOT / "build" / "trainer"


def compile_trainer(name: str, *flags: str, sources: Path = TRAINING) -> ModuleType:
    settings = runpy.run_path(str(ROOT / "setup.py"))
    folder = str(BUILD)
    extension = Extension(
        name,
        [str(sources / f"{name}.pyx")],
        include_dirs=[str(ENGINE)],
        depends=list(map(str, ENGINE.glob("*.h"))),
        extra_compile_args=[*settings["FLAGS"], "-march=native", "-fno-math-errno", "-w", *flags],
    )
    modules = cythonize(
        extension,
        build_dir=folder,
        include_path=[str(ENGINE), str(TRAINING)],
        compiler_directives=settings["DIRECTIVES"],
        quiet=True,
    )
    command: Any = Distribution({"ext_modules": modules}).get_command_obj("build_ext")
    command.build_lib = command.build_temp = folder
    command.ensure_finalized()
    command.run()
    sys.path.insert(0, folder)
    return import_module(name)


def aligned(array: NDArray[Any]) -> NDArray[Any]:
    """A copy whose rows do not straddle more cache lines than they must."""
    room = np.empty(array.nbytes + 64, np.uint8)
    copy = room[-room.ctypes.data % 64 :][: array.nbytes].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


def networks_in(path: Path) -> tuple[NDArray[np.int16], NDArray[np.float32]]:
    """The rows of a policy's small and large networks, as compiled code takes them."""
    header, data = read_policy(path)
    small, large = np.split(np.frombuffer(data, np.int16), [math.prod(header.small)])
    precise = large.reshape(header.large).astype(np.float32) / UNITS_PER_POINT
    return aligned(small.reshape(header.small)), aligned(precise)
