"""What the product declares: Python names, commands and routes."""

import dis
import inspect
import re
from enum import Enum
from importlib import import_module

import click

from tests.released.facts import demanding
from tests.released.program import main

PACKAGES = [
    "whistsolver",
    "whistsolver.games",
    "whistsolver.analysis",
    "whistsolver.analysis.formats",
]
_OPERATORS = {
    f"__{name}__"
    for name in (
        *("add", "and", "bool", "call", "contains", "enter", "exit", "ge", "getitem", "gt"),
        *("iter", "le", "len", "lt", "neg", "or", "reversed", "sub", "xor"),
    )
}


def library():
    named = {}
    for path in PACKAGES:
        package = import_module(path)
        named |= {f"{path}.{name}": getattr(package, name) for name in package.__all__}
    # Tracebacks and the docs show this module's name, so programs import errors from it.
    errors = import_module("whistsolver.errors")
    for name in dir(errors):
        if name.endswith("Error"):
            named[f"whistsolver.errors.{name}"] = getattr(errors, name)
    return {name: _public(thing, named) for name, thing in sorted(named.items())}


def _public(thing, named):
    if inspect.isclass(thing):
        return _class(thing, named)
    if callable(thing):
        return {"()": signature(thing)}
    if isinstance(thing, dict | tuple | list):
        return {"type": type(thing).__name__, "holds": list(map(str, thing))}
    return {"value": _plain(thing)}


def _is_ours(cls):
    return cls.__module__.partition(".")[0] == "whistsolver"


def _class(cls, named):
    facts = {
        "is a": [name for name, other in named.items() if any(other is c for c in cls.__mro__)]
        + [base.__name__ for base in cls.__mro__[:-1] if base.__module__ == "builtins"],
        **demanding(getattr(cls, "__abstractmethods__", ())),
    }
    if cls.__hash__:
        facts["is hashable"] = True
    if issubclass(cls, tuple) and hasattr(cls, "_fields"):
        # As one string, because a new field would break `ns, ew = tricks`.
        facts["unpacks to"] = " ".join(cls._fields)
    members = cls.__members__ if issubclass(cls, Enum) else {}
    if members:
        facts["members"] = {name: repr(member.value) for name, member in members.items()}
        facts["order"] = {name: at for at, name in enumerate(members)}
    elif not getattr(cls, "_is_protocol", False) and (made := _constructor(cls)):
        facts["()"] = signature(made, bound=True)
    attributes = set()
    for name in sorted(_names_in(cls) - set(members)):
        found = inspect.getattr_static(cls, name, None)
        if isinstance(found, classmethod | staticmethod):
            facts[f".{name}()"] = signature(getattr(cls, name)) | {"on class": True}
        elif inspect.isfunction(found):
            facts[f".{name}()"] = {} if name in _OPERATORS else signature(found, bound=True)
        else:
            # A caller cannot tell a field from a property.
            attributes.add(name)
    return facts | {"attributes": sorted(attributes)}


def _constructor(cls):
    return next(filter(inspect.isfunction, (cls.__init__, cls.__new__)), None)


def _names_in(cls):
    names = set()
    for base in filter(_is_ours, cls.__mro__):
        names |= {*vars(base), *inspect.get_annotations(base)}
        if inspect.isfunction(init := vars(base).get("__init__")):
            steps = dis.get_instructions(init)
            names |= {step.argval for step in steps if step.opname == "STORE_ATTR"}
    return {name for name in names if not name.startswith("_") or name in _OPERATORS}


def signature(function, bound=False):
    """For each parameter: its place and its name, if they can be used, and its default."""
    facts, required = {}, []
    for at, each in enumerate(list(inspect.signature(function).parameters.values())[bound:]):
        if each.kind is each.VAR_KEYWORD:
            facts["**"] = True
        elif each.kind is each.VAR_POSITIONAL:
            facts["*"] = at
        else:
            ways = facts[each.name] = []
            if each.kind is not each.KEYWORD_ONLY:
                ways.append(at)
            if each.kind is not each.POSITIONAL_ONLY:
                ways.append("by name")
            if each.default is each.empty:
                required.append(each.name)
            else:
                ways.append(f"= {_plain(each.default)}")
    return facts | demanding(required)


def _plain(value):
    if isinstance(value, Enum):
        return repr(value.value)
    if isinstance(value, tuple):
        return f"({', '.join(map(_plain, value))})"
    return repr(value) if isinstance(value, str | int | float | None) else "..."


def commands():
    group = main()
    root = click.Context(group, **group.context_settings)
    facts = {"whist": _command(group, root)}
    for name in group.list_commands(root):
        command = group.get_command(root, name)
        facts[f"whist {name}"] = _command(command, click.Context(command, root))
    return facts


def _command(command, context):
    facts, required, place = {}, [], 0
    for each in command.get_params(context):
        about = each.to_info_dict()
        kind = about["type"]
        one = {"takes": 0 if about.get("is_flag") else each.nargs}
        if isinstance(about["default"], str | int | float) and about["default"] is not False:
            one["default"] = str(about["default"])
        else:
            one["default"] = None
        if each.multiple:
            one["repeats"] = True
        if "choices" in kind:
            one["choices"] = list(map(str, kind["choices"]))
        if isinstance(each, click.Argument):
            place += 1
            names = [f"argument {place}"]
        else:
            names = [*each.opts, *each.secondary_opts]
        facts |= dict.fromkeys(names, one)
        if each.required:
            required.append(names[0])
    return dict(sorted(facts.items())) | demanding(required)


def routes(client):
    """What each route takes. What it gives is found by asking it."""
    document = client.get("/openapi.json").json()
    schemas, facts = document["components"]["schemas"], {}
    for path, methods in sorted(document["paths"].items()):
        for method, route in methods.items():
            query = [each for each in route.get("parameters", []) if each["in"] == "query"]
            sent = route.get("requestBody", {}).get("content", {}).get("application/json", {})
            body = schemas.get(sent.get("schema", {}).get("$ref", "").rpartition("/")[2], {})
            fields = {each["name"]: each["schema"] for each in query} | body.get("properties", {})
            required = [each["name"] for each in query if each.get("required")]
            one = {name: _default(field) for name, field in fields.items()}
            name = f"{method.upper()} {re.sub('{.*?}', '{id}', path)}"
            facts[name] = one | demanding([*required, *body.get("required", [])])
    return facts


def _default(field):
    return {"default": repr(field["default"])} if "default" in field else {}
