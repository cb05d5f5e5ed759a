"""Loading a package's names when first used, so that no command waits for what it does not need."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from importlib import import_module


def load_on_use(
    package: str, names_by_module: Mapping[str, str]
) -> tuple[Callable[[str], object], Callable[[], list[str]], list[str]]:
    """A package's `__getattr__`, `__dir__` and `__all__`. Spaces part each module's names."""
    own = vars(sys.modules[package])
    homes = {name: module for module, names in names_by_module.items() for name in names.split()}

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return own.setdefault(name, getattr(import_module(homes[name], package), name))

    return find, lambda: sorted({*own, *homes}), sorted(homes)
