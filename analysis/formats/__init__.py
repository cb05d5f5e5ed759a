"""Reading boards from files, and writing them as game records."""

from .board import Board, FormatError
from .lin.writer import lin_text
from .reader import read_boards
from .writer import record_text

__all__ = ["Board", "FormatError", "lin_text", "read_boards", "record_text"]
