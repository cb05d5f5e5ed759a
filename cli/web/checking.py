"""Checks a request against its type, and says which field is wrong, and how."""

from __future__ import annotations

from collections.abc import Iterator
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints, is_typeddict

import msgspec

from whistsolver.language import Message, Reader, phrase

from .replies import Refusal, encoded, not_json

_ABSENT = object()


def checked(fields: object, kind: Any, reader: Reader) -> object:
    """A number may come as text, as it does from a link, unless the request `is_strict`."""
    is_strict = getattr(kind, "is_strict", False)
    try:
        if not (account := _misfit(fields, kind, is_strict)):
            asked = msgspec.convert(fields, kind, strict=is_strict)
            encoded(asked)  # JSON can spell half a character, which no answer could then quote.
            return asked
        steps, english, fault = _fault_in(fields, kind, is_strict, account)
    except UnicodeEncodeError:
        raise not_json() from None
    plain = phrase("Something in the link or the form cannot be used. {cause}.", cause=fault)
    said = reader.write(fault) if reader.swedish else english
    raise Refusal(422, f"{'.'.join(steps)}: {said}.", plain=plain)


def _misfit(value: object, kind: Any, is_strict: bool) -> str | None:
    try:
        msgspec.convert(value, kind, strict=is_strict)
    except msgspec.ValidationError as error:
        return str(error)
    return None


def _fault_in(
    value: Any, kind: Any, is_strict: bool, account: str
) -> tuple[list[str], str, Message]:
    """The way to the fault, and what it is: for programmers, and for players.

    msgspec's `account` is only a sentence, so each part and each limit is tried by itself.
    """
    kind = get_args(kind)[0] if get_origin(kind) in (Union, UnionType) else kind
    bare, limits = get_args(kind) if get_origin(kind) is Annotated else (kind, None)
    for step, part, its_kind in _parts(value, bare):
        if part is _ABSENT:
            return [step], "Field required", phrase("A value is needed")
        if own := _misfit(part, its_kind, is_strict):
            steps, english, fault = _fault_in(part, its_kind, is_strict, own)
            return [step, *steps], english, fault
    for name in ("max_length", "gt", "ge", "le") if not _misfit(value, bare, is_strict) else ():
        limit = getattr(limits, name, None)
        alone: Any = Annotated[bare, msgspec.Meta(**{name: limit})]
        if _misfit(value, alone, is_strict):
            return [], *_beyond(name, str(limit), value)
    return [], account, phrase("The value is of the wrong kind")


def _parts(value: object, kind: Any) -> Iterator[tuple[str, object, Any]]:
    """The items or the fields that are there, and then the fields that are missing."""
    if get_origin(kind) is list and isinstance(value, list):
        yield from ((str(at), item, get_args(kind)[0]) for at, item in enumerate(value))
    elif isinstance(value, dict) and (is_typeddict(kind) or hasattr(kind, "__struct_fields__")):
        kinds = needed = get_type_hints(kind, include_extras=True)
        if not is_typeddict(kind):
            kinds = {each.name: each.type for each in msgspec.structs.fields(kind)}
            needed = {each.name: None for each in msgspec.structs.fields(kind) if each.required}
        yield from ((name, value[name], kinds[name]) for name in kinds if name in value)
        yield from ((name, _ABSENT, None) for name in needed if name not in value)


def _beyond(name: str, limit: str, value: object) -> tuple[str, Message]:
    if isinstance(value, list):
        return f"List should have at most {limit} items", phrase("The list is too long")
    if name == "max_length":
        fault = phrase("The text may have at most {limit} characters", limit=limit)
        return f"String should have at most {limit} characters", fault
    relation, fault = {
        "gt": ("greater than", phrase("The value must be above {limit}", limit=limit)),
        "ge": (
            "greater than or equal to",
            phrase("The value must be at least {limit}", limit=limit),
        ),
        "le": ("less than or equal to", phrase("The value must be at most {limit}", limit=limit)),
    }[name]
    return f"Input should be {relation} {limit}", fault
