"""Messages as data, their catalogues, and the words for ranks, suits and seats."""

from .message import Message, all_of, any_of, counted, joined, marked, phrase, phrase_in
from .reader import ENGLISH, Reader, sentence_case

__all__ = [
    "ENGLISH",
    "Message",
    "Reader",
    "all_of",
    "any_of",
    "counted",
    "joined",
    "marked",
    "phrase",
    "phrase_in",
    "sentence_case",
]
