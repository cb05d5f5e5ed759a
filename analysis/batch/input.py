"""The deals of a batch, each with the start of play that `whist solve` would give it."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from whistsolver import Mode, Seat, WhistError
from whistsolver.analysis.deals.dealer import random_deals
from whistsolver.analysis.formats import Board, FormatError
from whistsolver.analysis.formats.board import PlayError
from whistsolver.analysis.formats.source import Source
from whistsolver.analysis.solving.picking import OnNote, game_note
from whistsolver.analysis.solving.reading_notes import small_card_warning
from whistsolver.analysis.solving.setup import Setup
from whistsolver.analysis.solving.start import Dealt, PassedOut, Play, start_of
from whistsolver.analysis.solving.tables import ANY_DEAL
from whistsolver.deal import DEALS_IN_BLOCK
from whistsolver.errors import Worded
from whistsolver.games import Game
from whistsolver.language import joined, phrase
from whistsolver.search.opening import Opening

from .rows import LONGEST_TEXT, Item

_BYTES_COUNTED = 1 << 26


class Input:
    """`total` is how many deals there seem to be, if that can be told."""

    def __init__(
        self, setup: Setup, leader: Seat | None, dealer: Seat | None, *, has_openings: bool
    ) -> None:
        self._setup, self._play, self._dealer = setup, Play(leader, (), None), dealer
        self._has_openings = has_openings
        self._known: dict[object, Opening] = {}
        self._any_has_started = False
        # How to read the last board without its columns, as long as no row has needed them.
        self._without_columns: Callable[[], Item] | None = None
        self._needs_columns = self._drops_columns = False
        self.total: int | None = None

    def random(self, count: int, seed: int) -> tuple[Game, Iterator[Item]]:
        self.total = count
        if self._setup.bids and self._setup.game().bids_are_cards:
            raise WhistError(
                phrase("Random deals would not fit the cards shown. Give {@mode} or {@trump}.")
            )
        opening = self._opening(Dealt(ANY_DEAL, self._dealer or Seat.NORTH))
        items = (
            Item(number, None, hands.tolist(), opening)
            for start in range(0, count, DEALS_IN_BLOCK)
            for number, hands in enumerate(
                random_deals(min(DEALS_IN_BLOCK, count - start), seed, start=start), start
            )
        )
        return self._setup.game(), items

    def file(
        self, source: Source, on_note: OnNote, begun: tuple[object, object] | None = None
    ) -> tuple[Game, Iterator[Item]]:
        """A batch has one game: the one asked for, else the one that the first board names.

        `begun` is the game and the house rules of the rows that are already written.
        """
        boards = source.boards(as_list=True)
        first = next(boards)
        asked, game = self._setup.name, self._game_of(first)
        if (bare := first.without_columns) and begun != (game.name, game.rules_text):
            plain = self._game_of(bare)
            if begun == (plain.name, plain.rules_text):
                if plain.name != game.name:
                    on_note(
                        phrase(
                            "Note: this batch was begun in {begun}, and goes on so. To have it "
                            "solved in {game}, name a new file.",
                            begun=plain,
                            game=game,
                        )
                    )
                game = plain
        if asked is None and (note := game_note(first, asked)):
            on_note(note)
        self._setup = replace(self._setup, name=asked or game.name)
        return game, self._items(chain([first], boards), game, _lines_in(source.given), on_note)

    def _game_of(self, board: Board) -> Game:
        return self._setup.game(board if board.names_game else None)

    def strains(self, game: Game) -> tuple[str, ...]:
        """The rows of the game's table that the mode and the trump asked for leave."""
        setup = self._setup
        is_any_trump = setup.trump is None and not setup.no_trumps
        strains = tuple(
            name
            for name, (mode, trump) in game.strains.items()
            if setup.mode in (None, mode) and (is_any_trump or setup.trump is trump)
        )
        if not strains:
            raise WhistError(
                phrase(
                    "The table of {game} has only {strains}.",
                    game=game,
                    strains=joined(game.strains),
                )
            )
        return strains

    def _items(
        self, boards: Iterator[Board], game: Game, lines: int | None, on_note: OnNote
    ) -> Iterator[Item]:
        number, is_warned = 0, False
        for number, board in enumerate(boards):
            self.total = lines and max(number * lines // max(board.line - 1, 1), number + 1)
            bare = board.without_columns
            self._without_columns = partial(self._item, number, bare, game) if bare else None
            item = self._item(number, bare if bare and self._drops_columns else board, game)
            if board.small_cards and item.hands and not is_warned:
                warning = small_card_warning(board, self._modes(item.opening, game))
                if warning:
                    is_warned = True
                    on_note(warning)
            yield item
        self.total = number + 1

    def as_begun(self, item: Item, fits: Callable[[Item], bool], on_note: OnNote) -> Item:
        """The latest item as the file has it: a batch begun without the columns goes on so."""
        if self._without_columns is None or self._needs_columns or self._drops_columns:
            return item
        bare = self._without_columns()
        if fits(item):
            self._needs_columns = not fits(bare)
        elif fits(bare):
            self._drops_columns = True
            on_note(
                phrase(
                    "Note: this batch was begun without reading the columns, and goes on so. "
                    "To have them read, name a new file."
                )
            )
            return bare
        return item

    def _item(self, number: int, board: Board, game: Game) -> Item:
        label = board.number[:LONGEST_TEXT]
        try:
            return Item(number, label, *self._read(board, game), is_stated=bool(board.said))
        except _Unusable as error:
            return Item(number, label, error=error.message)

    def _modes(self, opening: Opening | None, game: Game) -> list[Mode]:
        return [opening.mode] if opening else [game.strains[n][0] for n in self.strains(game)]

    def _read(self, board: Board, game: Game) -> tuple[list[int], Opening | None]:
        if board.deal is None:
            cause = board.error or FormatError.at(
                board.line, phrase("it does not show all four hands.")
            )
            raise _Unusable(cause)
        dealt = Dealt(board.deal, self._dealer or board.dealer or Seat.NORTH, record=board)
        if board.error and not isinstance(board.error, PlayError):
            raise _Unusable(board.error)
        if board.game and board.game.name != game.name:
            dealt = replace(dealt, record=replace(board, game=None, contract=None))
        elif board.game and self._setup.game(board).rules_text != game.rules_text:
            raise _Unusable(
                FormatError.at(board.line, phrase("its house rules are not the first board's."))
            )
        try:
            opening = self._opening(dealt)
        except WhistError as error:
            # Options that lack something would turn every deal into an error row.
            if not (self._any_has_started or board.error or board.contract):
                raise
            raise _Unusable(FormatError.at(board.line, error)) from None
        return [hand.bits for hand in board.deal], opening

    def _opening(self, dealt: Dealt) -> Opening | None:
        if not self._has_openings:
            return None
        record = dealt.record
        said = record and (record.game, record.leader, record.dealer, record.mode, record.trump)
        key = dealt.dealer, said, record and (record.said, record.declarer)
        goes_by_deal = self._setup.bids or (record and (record.contract or record.error))
        if goes_by_deal or key not in self._known:
            start = start_of(dealt, self._setup, self._play)
            if isinstance(start, PassedOut):
                raise WhistError(phrase("The deal was passed out, so it has no play."))
            self._any_has_started = True
            if goes_by_deal:
                return Opening.of(start.position)
            self._known[key] = Opening.of(start.position)
        return self._known[key]


class _Unusable(Worded, Exception):
    """One board cannot be solved."""


def _lines_in(source: str) -> int | None:
    """For the time left. Of a huge file, only the start is counted."""
    if not os.path.isfile(source):
        return None
    lines = done = 0
    with open(source, "rb") as file:
        while done < _BYTES_COUNTED and (part := file.read(1 << 16)):
            lines, done = lines + max(part.count(b"\n"), part.count(b"\r")), done + len(part)
    return lines * os.path.getsize(source) // max(done, 1) or None
