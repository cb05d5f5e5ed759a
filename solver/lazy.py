"""Loading a package's names when first used, so that no command waits for what it does not need."""

from __future__ import annotations

import ast
import os
import sys
from collections.abc import Callable
from importlib import import_module


def load_on_use(package: str) -> tuple[Callable[[str], object], Callable[[], list[str]], list[str]]:
    """A package's `__getattr__`, `__dir__` and `__all__`, from the imports in its __init__.pyi."""
    own = vars(sys.modules[package])
    with open(os.path.join(own["__path__"][0], "__init__.pyi"), "rb") as stub:
        imports = [line for line in ast.parse(stub.read()).body if isinstance(line, ast.ImportFrom)]
    homes = {each.name: f".{line.module}" for line in imports for each in line.names}

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return own.setdefault(name, getattr(import_module(homes[name], package), name))

    return find, lambda: sorted({*own, *homes}), sorted(homes)
