"""Solutions of boards, advice from what one seat can know, computer players, and reviews."""

from whistsolver.lazy import load_on_use

__getattr__, __dir__, __all__ = load_on_use(__name__)
