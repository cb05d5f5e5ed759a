"""The table of the API's questions, and the door to it that needs no server and no thread."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, get_args, get_type_hints
from urllib.parse import parse_qsl, unquote

from whistsolver.language import Reader
from whistsolver.search.deadline import Deadline

from .asking import Asker, Searched, Slot, Streamed
from .checking import checked
from .replies import (
    FAILURES,
    LINES,
    ApiReply,
    encoded,
    not_json,
    not_understood,
    reader_for,
    refusal_of,
    reply_with,
    too_large,
)

MOST_BYTES = 64 << 10
MOST_FILE_BYTES = 2 << 20
_TRUTHS = dict.fromkeys(("yes", "y", "on", "t"), True) | dict.fromkeys(
    ("no", "n", "off", "f"), False
)


@dataclass
class ApiQuestion:
    """`name` is that of a function in `routes`, which is imported when it is first needed.

    Its annotations are the question's types. Its parameters say by their names what it takes:
    `asked` (the JSON body), `content` (the body as bytes), `query`, `game_id` and `asker`.
    """

    method: str
    path: str
    name: str

    @cached_property
    def function(self) -> Callable[..., object]:
        module, name = self.name.split(".")
        found: Callable[..., object] = getattr(
            import_module(f".routes.{module}", __package__), name
        )
        return found

    @cached_property
    def types(self) -> dict[str, Any]:
        return get_type_hints(self.function)

    @property
    def may_lack_body(self) -> bool:
        return type(None) in get_args(self.types["asked"])

    def ask(
        self,
        asker: Asker,
        in_path: Mapping[str, str],
        query: str,
        body: bytes,
        is_json: bool = True,
    ) -> object:
        """The answer, or the `Searched` or `Streamed` work that gives it."""
        given = {"asker": asker, "content": body, **in_path}
        if "query" in self.types:
            given["query"] = _from_query(query, self.types["query"], asker.reader)
        if "asked" in self.types:
            if body and not is_json:
                raise not_json()
            fields = _parsed(body)
            if not (isinstance(fields, dict) or (fields is None and self.may_lack_body)):
                raise not_json()
            given["asked"] = checked(fields, self.types["asked"], asker.reader)
        return self.function(**{name: given[name] for name in self.types if name != "return"})


QUESTIONS = (
    ApiQuestion("GET", "/api/games", "deals.games"),
    ApiQuestion("POST", "/api/read", "deals.read"),
    ApiQuestion("POST", "/api/cards", "deals.cards"),
    ApiQuestion("POST", "/api/random", "deals.random"),
    ApiQuestion("POST", "/api/position", "deals.position"),
    ApiQuestion("GET", "/api/lan", "lan.link_for_a_phone"),
    ApiQuestion("POST", "/api/solve", "solve.solve"),
    ApiQuestion("POST", "/api/line", "solve.line"),
    ApiQuestion("POST", "/api/why", "solve.why"),
    ApiQuestion("POST", "/api/picture", "solve.picture"),
    ApiQuestion("POST", "/api/table", "table.table"),
    ApiQuestion("POST", "/api/review", "review.review"),
    ApiQuestion("POST", "/api/seat", "seat.seat"),
    ApiQuestion("POST", "/api/whereabouts", "seat.whereabouts"),
    ApiQuestion("POST", "/api/bid", "seat.bid"),
    ApiQuestion("POST", "/api/hint", "seat.hint"),
    ApiQuestion("POST", "/api/position/hint", "seat.hint_in_position"),
    ApiQuestion("POST", "/api/puzzle", "puzzle.puzzle"),
    ApiQuestion("POST", "/api/puzzle/attempt", "puzzle.attempt"),
    ApiQuestion("POST", "/api/puzzle/mistakes", "puzzle.mistakes"),
    ApiQuestion("GET", "/api/puzzle/themes", "puzzle.themes"),
    ApiQuestion("POST", "/api/suit", "suit.suit"),
    ApiQuestion("GET", "/api/play", "play.unfinished_games"),
    ApiQuestion("POST", "/api/play", "play.new_game"),
    ApiQuestion("GET", "/api/play/{game_id}", "play.game_state"),
    ApiQuestion("POST", "/api/play/{game_id}/move", "play.make_move"),
    ApiQuestion("POST", "/api/play/{game_id}/advance", "play.advance_game"),
    ApiQuestion("POST", "/api/play/{game_id}/undo", "play.undo_move"),
    ApiQuestion("POST", "/api/play/{game_id}/redo", "play.redo_move"),
    ApiQuestion("POST", "/api/play/{game_id}/forget", "play.forget_hands"),
    ApiQuestion("POST", "/api/play/{game_id}/remove", "play.remove_game"),
    ApiQuestion("POST", "/api/play/{game_id}/restore", "play.restore_game"),
    ApiQuestion("POST", "/api/play/{game_id}/hint", "play.game_hint"),
    ApiQuestion("GET", "/api/play/{game_id}/record", "play.game_record"),
    ApiQuestion("GET", "/api/summary/saved", "summary.saved_hands"),
    ApiQuestion("POST", "/api/summary/hand", "summary.judge_hand"),
    ApiQuestion("POST", "/api/summary", "summary.summary"),
    ApiQuestion("POST", "/api/review/again", "summary.play_again"),
)


class Questions:
    """Answers one question at a time, on the caller's thread. Games are kept in `folder`."""

    def __init__(
        self, folder: Path, *, threads: int = 1, memory_mb: int = 128, timeout: float = 60
    ) -> None:
        self._folder, self._slot = folder, Slot.within(memory_mb, threads, timeout)

    def answer(
        self,
        method: str,
        target: str,
        body: bytes,
        language: str,
        emit: Callable[[bytes], object],
        check: Callable[[], object] | None = None,
    ) -> ApiReply:
        """`target` is the path with its query. Bad input is a reply too.

        `emit` is given each line of a stream. `check` is called often, and stops a search by
        raising SearchTimeout.
        """
        (path, _, query), reader, slot = target.partition("?"), reader_for(language), self._slot
        try:
            if len(body) > (limit := most_bytes(path)):
                raise too_large(limit)
            question, in_path = _find(method, unquote(path))
            found = question.ask(Asker(reader, self._folder), in_path, query, body)
            slot.deadline = Deadline(slot.timeout, check)
            if isinstance(found, Streamed):

                def tell(event: object) -> None:
                    emit(encoded(event) + b"\n")

                found.perform(slot, reader, tell)
                return ApiReply(200, LINES, b"")
            return reply_with(found.work(slot) if isinstance(found, Searched) else found)
        except FAILURES as error:
            return refusal_of(error, reader)


def load_all() -> list[dict[str, Any]]:
    """Import every question's code now, and give their types."""
    return [question.types for question in QUESTIONS]


def most_bytes(path: str) -> int:
    return MOST_FILE_BYTES if path == "/api/read" else MOST_BYTES


def _find(method: str, path: str) -> tuple[ApiQuestion, dict[str, str]]:
    status = 404
    for question in QUESTIONS:
        if match := re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", question.path), path):
            if question.method == method:
                return question, match.groupdict()
            status = 405
    raise not_understood(status)


def _parsed(body: bytes) -> object:
    try:
        return json.loads(body) if body else None
    except json.JSONDecodeError:
        raise not_json() from None
    except (ValueError, RecursionError):
        raise not_understood(400) from None


def _from_query(query: str, kind: Any, reader: Reader) -> object:
    types = get_type_hints(kind)
    fields = {
        name: _TRUTHS.get(text.lower(), text) if types.get(name) is bool else text
        for name, text in parse_qsl(query, keep_blank_values=True)
    }
    return checked(fields, kind, reader)
