"""Compiling a trainer that includes the engine's source, for this machine alone."""

from __future__ import annotations

import runpy
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from Cython.Build import cythonize
from setuptools import Distribution, Extension

ROOT = Path(__file__).resolve().parents[2]
ENGINE = ROOT / "solver" / "engine"
BUILD = ROOT / "build" / "trainer"


def compile_trainer(name: str, *flags: str) -> ModuleType:
    settings = runpy.run_path(str(ROOT / "setup.py"))
    folder = str(BUILD)
    extension = Extension(
        name,
        [str(Path(__file__).with_name(f"{name}.pyx"))],
        include_dirs=[str(ENGINE)],
        depends=[str(ENGINE / "intrinsics.h")],
        extra_compile_args=[*settings["FLAGS"], "-march=native", "-fno-math-errno", "-w", *flags],
    )
    modules = cythonize(
        extension,
        build_dir=folder,
        include_path=[str(ENGINE)],
        compiler_directives=settings["DIRECTIVES"],
        quiet=True,
    )
    command: Any = Distribution({"ext_modules": modules}).get_command_obj("build_ext")
    command.build_lib = command.build_temp = folder
    command.ensure_finalized()
    command.run()
    sys.path.insert(0, folder)
    return import_module(name)
