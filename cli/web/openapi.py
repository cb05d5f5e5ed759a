"""The OpenAPI page, derived from the table of questions."""

from __future__ import annotations

import inspect
from contextlib import suppress
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

import msgspec

from .asking import ErrorEvent, Searched, Streamed
from .models.play_state import StaleModel
from .questions import QUESTIONS, ApiQuestion
from .replies import JSON, LINES, ApiReply, ErrorModel
from .routes.play import Advance

_PLACE = "#/components/schemas/{name}"
_TEXT = {"schema": {"type": "string"}}


def description(version: str) -> dict[str, Any]:
    paths: dict[str, dict[str, object]] = {}
    schemas: dict[str, Any] = {}
    for question in QUESTIONS:
        paths.setdefault(question.path, {})[question.method.lower()] = _operation(question, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "whistsolver", "version": version},
        "paths": paths,
        "components": {"schemas": schemas},
    }


def _operation(question: ApiQuestion, schemas: dict[str, Any]) -> dict[str, object]:
    def content(kind: object, media_type: str = JSON) -> dict[str, object]:
        return {"content": {media_type: {"schema": _schema(kind, schemas)}}}

    types, parameters = question.types, []
    if get_origin(types["return"]) is Streamed:
        answer = content(get_args(types["return"])[0] | ErrorEvent, LINES)
    elif types["return"] is ApiReply:
        answer = {"content": {"*/*": _TEXT}}
    else:
        answer = content(types["return"])
    responses = {
        "200": {"description": "The answer", **answer},
        "4XX": {"description": "Bad input", **content(ErrorModel)},
        "503": {"description": "Busy, or out of time", **content(ErrorModel)},
    }
    if "game_id" in types:
        parameters.append({"name": "game_id", "in": "path", "required": True, **_TEXT})
    if query := types.get("query"):
        fields = msgspec.json.schema(query)["$defs"][query.__name__]["properties"]
        parameters += [{"name": n, "in": "query", "schema": each} for n, each in fields.items()]
    operation: dict[str, object] = {
        "operationId": question.function.__name__,
        "description": inspect.getdoc(question.function) or "",
        "parameters": parameters,
        "responses": responses,
    }
    if asked := types.get("asked"):
        operation["requestBody"] = {"required": not question.may_lack_body, **content(asked)}
        if asked in (Advance, *Advance.__subclasses__()):
            responses["409"] = {"description": "The game has moved on", **content(StaleModel)}
    if "content" in types:
        operation["requestBody"] = {"content": {"application/octet-stream": _TEXT}}
    return operation


def _schema(kind: Any, schemas: dict[str, Any]) -> object:
    """msgspec describes only what it could read, and so no choice between shapes of object."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Searched:
        return _schema(parts[0], schemas)
    if origin in (Union, UnionType):
        return {"anyOf": [_schema(part, schemas) for part in parts]}
    with suppress(TypeError):
        (schema,), named = msgspec.json.schema_components([kind], ref_template=_PLACE)
        schemas.update(named)
        return schema
    if origin is list:
        return {"type": "array", "items": _schema(parts[0], schemas)}
    if origin is dict:
        return {"type": "object", "additionalProperties": _schema(parts[1], schemas)}
    fields = {name: _schema(each, schemas) for name, each in get_type_hints(kind).items()}
    schemas[kind.__name__] = {
        "type": "object",
        "description": inspect.cleandoc(kind.__doc__ or ""),
        "properties": fields,
        "required": [name for name in fields if name not in getattr(kind, "__optional_keys__", ())],
    }
    return {"$ref": _PLACE.format(name=kind.__name__)}
