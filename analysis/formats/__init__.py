"""Reading deals from files."""

from .board import Board, FormatError
from .reader import read_boards

__all__ = ["Board", "FormatError", "read_boards"]
