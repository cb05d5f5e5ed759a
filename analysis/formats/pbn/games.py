"""PBN's games: runs of tags, each with the section that follows it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from whistsolver.analysis.formats.board import FormatError
from whistsolver.analysis.formats.lines import Word
from whistsolver.analysis.formats.tags import UNKNOWN_VALUES
from whistsolver.language import phrase

from .loose import has_moves, is_table
from .tokens import Blank, Tag, Token

MAX_GAME_LENGTH = 1_000_000


@dataclass(frozen=True, slots=True)
class TagEntry:
    """A tag and its section. The value is None if the tag is malformed."""

    line: int
    name: str
    value: str | None
    section: list[Word] = field(default_factory=list)

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def takes_rows(self) -> bool:
        return has_moves(self.name) or is_table(self.name)


class PbnGame:
    def __init__(self, entries: tuple[TagEntry, ...]) -> None:
        self.entries = entries
        self._first = {entry.key: entry for entry in reversed(entries)}

    def find(self, name: str) -> TagEntry | None:
        """The first tag of that name: the standard ignores repeats."""
        return self._first.get(name.lower())


def read_games(tokens: Iterable[Token]) -> Iterator[PbnGame]:
    """The games, with the values that they inherit filled in."""
    previous: dict[str, TagEntry] = {}
    standing: dict[str, TagEntry] = {}
    for entries in _split_into_games(tokens):
        own: dict[str, TagEntry] = {}
        for place, entry in enumerate(entries):
            entries[place] = _inherit(entry, previous.get(entry.key))
            if entry.key not in own:
                own[entry.key] = entries[place]
                # "##" also gives the value to later games, until one has the tag itself.
                standing.pop(entry.key, None)
                if entry.value and entry.value.startswith("##"):
                    standing[entry.key] = entries[place]
        inherited = {key: entry for key, entry in standing.items() if key not in own}
        shared = _of_same_board(own | inherited, previous)
        previous = own | inherited | shared
        kept = (entry for entry in (*entries, *inherited.values()) if entry.key not in shared)
        yield PbnGame((*kept, *shared.values()))


def _of_same_board(tags: dict[str, TagEntry], previous: dict[str, TagEntry]) -> dict[str, TagEntry]:
    """Another table of the last game's board need not repeat its deal, dealer or vulnerability."""

    def lacks(key: str) -> bool:
        # A dash is a value of Vulnerable.
        return key not in tags or tags[key].value in ("", "?")

    number, last = (
        (each["board"].value or "").strip() if "board" in each else "" for each in (tags, previous)
    )
    if number in UNKNOWN_VALUES or number.lstrip("0") != last.lstrip("0") or not lacks("deal"):
        return {}
    return {
        key: replace(previous[key], line=tags["board"].line)
        for key in ("dealer", "vulnerable", "deal")
        if key in previous and lacks(key)
    }


def _inherit(entry: TagEntry, earlier: TagEntry | None) -> TagEntry:
    if entry.value in ("#", "##"):
        if earlier is None:
            return replace(entry, value="")
        return replace(entry, value=earlier.value, section=entry.section or earlier.section)
    if entry.value and entry.value.startswith("##"):
        return replace(entry, value=entry.value[2:])
    return entry


def _split_into_games(tokens: Iterable[Token]) -> Iterator[list[TagEntry]]:
    """A blank line ends a game only if a tag then repeats, since people also space out tags."""
    game: list[TagEntry] = []
    keys: set[str] = set()
    length = 0
    for run, run_length in _runs_of_tags(tokens):
        run_keys = {entry.key for entry in run} - {"note"}
        if keys & run_keys:
            yield game
            game, keys, length = [], set(), 0
        game += run
        keys |= run_keys
        length += run_length
        _check_length(game, length)
    if game:
        yield game


def _runs_of_tags(tokens: Iterable[Token]) -> Iterator[tuple[list[TagEntry], int]]:
    """The tags between blank lines, with at most one deal to a run, and their length."""
    entries: list[TagEntry] = []
    length, has_deal, after_blank = 0, False, False
    for token in tokens:
        if isinstance(token, Blank):
            after_blank = True
        elif isinstance(token, Tag):
            if after_blank and entries:
                yield entries, length
                entries, length, has_deal = [], 0, False
            after_blank = False
            entries.append(TagEntry(*token))
            length += len(token.name) + len(token.value or "") + len('[ ""]')
            if entries[-1].key == "deal":
                if has_deal:
                    start = _start_of_second_game(entries)
                    yield entries[:start], length
                    entries, length = entries[start:], 0
                has_deal = True
        elif entries and (not after_blank or entries[-1].takes_rows):
            entries[-1].section.append(token)
            length += len(token.text) + 1
        _check_length(entries, length)
    if entries:
        yield entries, length


def _check_length(entries: list[TagEntry], length: int) -> None:
    if length > MAX_GAME_LENGTH:
        raise FormatError.at(
            entries[0].line,
            phrase("a game may have at most {count:,} characters.", count=MAX_GAME_LENGTH),
        )


def _start_of_second_game(entries: list[TagEntry]) -> int:
    """Where no blank line parts two deals, the second game starts when tags begin to repeat."""
    keys = [entry.key for entry in entries]
    after_deal = keys.index("deal") + 1
    opening = set(keys[:after_deal])
    return next(place for place in range(after_deal, len(keys)) if keys[place] in opening)
