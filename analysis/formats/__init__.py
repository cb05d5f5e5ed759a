"""Reading boards from files, and writing them as game records."""

from whistsolver.lazy import load_on_use

__getattr__, __dir__, __all__ = load_on_use(__name__)
