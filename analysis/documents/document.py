"""An answer is written once, as a class with typed keys, and its JSON is derived from that."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import (
    Annotated,
    Any,
    NamedTuple,
    NewType,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from whistsolver.language import ENGLISH, Reader

Words = NewType("Words", str)
"""Text in the reader's language. A plain `str` is the library's own notation."""

Finder = str | Callable[[Any], object]
"""A function of a document's subject, or a path of its attributes, such as "position.mode"."""

_Writer = Callable[[Any, Reader], Any]


class KeyRule(NamedTuple):
    finder: Finder | None = None
    when: Finder | None = None
    needs_value: bool = False
    is_spread: bool = False


def at(finder: Finder | None = None, *, when: Finder | None = None) -> Any:
    """Where a key's value is found. The key is there only `when` that finds something true."""
    return KeyRule(finder, when)


def if_any(finder: Finder | None = None) -> Any:
    """A key that is left out where its value is null or empty."""
    return KeyRule(finder, needs_value=True)


def spread(finder: Finder | None = None) -> Any:
    """No key itself: the keys of its value stand in its place."""
    return KeyRule(finder, needs_value=True, is_spread=True)


def always(value: object) -> Any:
    return at(lambda _: value)


def itself(subject: object) -> object:
    return subject


class Document(dict[str, Any]):
    """The JSON of a `subject`. A subclass's annotations are its keys.

    A key has the value that is `given` for it, else the one that its rule finds, else the subject's
    attribute of the same name. A plain tuple has the values in order.
    """

    def __init__(self, subject: Any = None, reader: Reader = ENGLISH, /, **given: object) -> None:
        keys = keys_of(type(self))
        if type(subject) is tuple:
            given |= zip(keys, subject, strict=True)
        for name in given.keys() - keys:
            raise KeyError(name)
        for name, (rule, write) in keys.items():
            if rule.when and not _found(rule.when, subject):
                continue
            value = given[name] if name in given else _found(rule.finder or name, subject)
            if value or not rule.needs_value:
                written = write(value, reader)
                self.update(written if rule.is_spread else {name: written})


@cache
def keys_of(shape: type[Document]) -> dict[str, tuple[KeyRule, _Writer]]:
    kinds = get_type_hints(shape, include_extras=True)
    return {name: (getattr(shape, name, KeyRule()), _writer(kind)) for name, kind in kinds.items()}


def _found(finder: Finder, subject: Any) -> object:
    if callable(finder):
        return finder(subject)
    first, *rest = finder.split(".")
    value = getattr(subject, first)
    for name in rest:
        value = None if value is None else getattr(value, name)
    return value


def _writer(kind: Any) -> _Writer:
    """How a value becomes JSON of this type. `Annotated` names a function that does it."""
    write = _writer_of_value(kind)
    return lambda value, reader: None if value is None else write(value, reader)


def _writer_of_value(kind: Any) -> _Writer:
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _writer(parts[0])
    if origin is Annotated:
        return lambda value, _: parts[1](value)
    if origin is list:
        write = _writer(parts[0])
        return lambda items, reader: [write(item, reader) for item in items]
    if origin is dict:
        key, write = map(_writer, parts)
        return lambda items, reader: {key(k, reader): write(v, reader) for k, v in items.items()}
    if kind is str or kind is Words:
        return lambda value, reader: str(value) if kind is str else reader.write(value)
    if is_typeddict(kind):
        return lambda counts, _: counts if isinstance(counts, dict) else counts._asdict()
    if origin is None and issubclass(kind, Document):
        return lambda value, reader: dict(value if isinstance(value, dict) else kind(value, reader))
    return lambda value, _: value
