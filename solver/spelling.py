"""What lets a program write "SA" or "N" in place of a card or a seat."""

from __future__ import annotations

from enum import Enum
from typing import Any, Protocol, TypeVar


class Spelled(Enum):
    """A member equals its `str`, so that text finds it in any list, set or dictionary."""

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, str) and other == str(self))

    def __hash__(self) -> int:
        return hash(str(self))


class _Parsed(Protocol):
    @classmethod
    def parse(cls, text: Any) -> Any: ...


_Key = TypeVar("_Key", bound=_Parsed)
_Value = TypeVar("_Value")


class AnySpelling(dict[_Key, _Value]):
    """A dictionary of cards or of seats, which takes "♠A" or "väst" for a key as well."""

    def _key(self, given: Any) -> Any:
        known = next(iter(self), None)
        return known.parse(given) if known and isinstance(given, str) else given

    def __getitem__(self, key: _Key | str) -> _Value:
        return super().__getitem__(self._key(key))

    def __contains__(self, key: object) -> bool:
        return super().__contains__(self._key(key))

    def get(self, key: _Key | str, default: Any = None) -> Any:
        return super().get(self._key(key), default)
