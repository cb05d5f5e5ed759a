"""Loading a package's names when first used, so that no command waits for what it does not need."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from importlib import import_module


def load_on_use(
    package: str, modules: Sequence[str]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`. Names are sought in `modules`, in order."""
    own = vars(sys.modules[package])

    def find(name: str) -> object:
        if name in own["__all__"]:
            for module in modules:
                names = vars(import_module(f".{module}", package))
                if name in names:
                    return own.setdefault(name, names[name])
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find, lambda: sorted({*own, *own["__all__"]})
