from .board import Board as Board, FormatError as FormatError
from .lin.writer import lin_text as lin_text
from .reader import read_boards as read_boards
from .writer import record_text as record_text
