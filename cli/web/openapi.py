"""The OpenAPI page, derived from the table of questions."""

from __future__ import annotations

import inspect
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

import msgspec

from whistsolver.analysis.documents.document import Document, keys_of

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
    """msgspec describes the requests, and the plain values in an answer."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Searched:
        return _schema(parts[0], schemas)
    if origin in (Union, UnionType):
        return {"anyOf": [_schema(part, schemas) for part in parts]}
    if origin is list:
        return {"type": "array", "items": _schema(parts[0], schemas)}
    if origin is dict:
        return {"type": "object", "additionalProperties": _schema(parts[1], schemas)}
    if isinstance(kind, type) and issubclass(kind, Document):
        if kind.__name__ not in schemas:
            # It is entered before its keys are, since one of them may be of the same shape.
            schemas[kind.__name__] = schema = {"type": "object", "properties": {}, "required": []}
            schema["description"] = inspect.cleandoc(kind.__doc__ or "")
            _add_keys(kind, schema, schemas)
        return {"$ref": _PLACE.format(name=kind.__name__)}
    (schema,), named = msgspec.json.schema_components([kind], ref_template=_PLACE)
    schemas.update(named)
    return schema


def _add_keys(shape: type[Document], schema: dict[str, Any], schemas: dict[str, Any]) -> None:
    for name, kind in get_type_hints(shape).items():
        rule = keys_of(shape)[name][0]
        if not rule.is_spread:
            schema["properties"][name] = _schema(kind, schemas)
            if not (rule.when or rule.needs_value or name in schema["required"]):
                schema["required"].append(name)
        elif get_origin(kind) is None:
            _add_keys(kind, schema, schemas)
