"""An exact solver and adviser for Swedish whist and its relatives."""

from .lazy import load_on_use

__getattr__, __dir__, __all__ = load_on_use(__name__)
