"""Descriptions of the surface as nested data, and what a later one may not differ in."""

import json
import re
from pathlib import Path

RELEASE = Path(__file__).with_name("f7f2eec")
# What a caller has to supply. It is the one list that may shrink and may not grow.
DEMANDS = "(demands)"

_TYPES = {bool: "boolean", int: "integer", float: "float", str: "string", type(None): "null"}
_KEYS = {"<card>": "[SHDC][2-9TJQKA]", "<number>": r"-?\d+", "<letter>": "[NESWHDC]"}


def breaks(released, today, path=""):
    """Each broken promise. Dictionaries and lists may grow, and all else must stay equal."""
    if isinstance(released, dict) and isinstance(today, dict):
        for name in today.get(DEMANDS, []):
            if name not in released.get(DEMANDS, []):
                yield f"{path}: {name} is now required"
        for key, value in released.items():
            if key == DEMANDS:
                continue
            place = f"{path} > {key}" if path else key
            if key in today:
                yield from breaks(value, today[key], place)
            else:
                yield f"{place} is gone"
    elif isinstance(released, list) and isinstance(today, list):
        yield from (f"{path} has lost {item!r}" for item in released if item not in today)
    elif released != today:
        yield f"{path} was {released!r}, and is {today!r}"


def demanding(names):
    return {DEMANDS: sorted(names)} if names else {}


def shape(*documents):
    """Each path of keys in JSON documents, with the types other than null found there."""
    found = {}

    def visit(value, path):
        if isinstance(value, dict):
            kind = "object"
            for key, item in value.items():
                key = next((name for name, form in _KEYS.items() if re.fullmatch(form, key)), key)
                visit(item, f"{path}.{key}")
        elif isinstance(value, list):
            kind = "array"
            for item in value:
                visit(item, f"{path}[]")
        else:
            kind = _TYPES[type(value)]
        found.setdefault(path or ".", set()).add(kind)

    for document in documents:
        visit(document, "")
    return {path: sorted(kinds - {"null"}) for path, kinds in sorted(found.items())}


def content(value):
    """A JSON value in a form that may gain keys, but whose arrays keep their length and order."""
    if isinstance(value, dict):
        return {key: content(item) for key, item in value.items()}
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        return {"length": len(value)} | {str(at): content(item) for at, item in enumerate(value)}
    return repr(value) if isinstance(value, list) else value


def released(part):
    return json.loads((RELEASE / f"{part}.json").read_text("utf-8"))


def as_text(facts):
    """JSON with a line for each fact of each subject."""

    def block(mapping, text_of, indent):
        lines = (f"{indent} {json.dumps(key)}: {text_of(item)}" for key, item in mapping.items())
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"

    return block(facts, lambda subject: block(subject, json.dumps, " "), "") + "\n"
