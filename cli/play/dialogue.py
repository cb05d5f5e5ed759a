"""The dialogue of `whist play`: ask South, let the computer move, and save each move."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from time import monotonic, sleep

from whistsolver import NotationError, Seat, WhistError
from whistsolver.analysis.play.computer_game import HUMAN, ComputerGame, Phase
from whistsolver.analysis.play.moves import advance, bid_advice, card_advice, human_move
from whistsolver.cli.terminal.progress import Progress
from whistsolver.cli.terminal.prompt import Quit, is_live, read_line, typed_card
from whistsolver.cli.terminal.screen import Terminal, complain
from whistsolver.cli.text.views.bid import bid_text
from whistsolver.cli.text.views.hint import hint_text
from whistsolver.errors import printable
from whistsolver.language import phrase
from whistsolver.language.system import cause_of

from . import views
from .files import GameFile, save_copy

# Cards that all appear at once are hard to follow.
_SECONDS_A_CARD = 0.35


class Dialogue:
    def __init__(self, computer_game: ComputerGame, file: GameFile, threads: int | None) -> None:
        self._computer_game, self._file, self._threads = computer_game, file, threads
        self._terminal = Terminal.detect()

    def run(self) -> None:
        """Play until the game is over, the player quits or the input ends."""
        terminal = self._terminal
        self._say(
            views.welcome(self._computer_game, terminal)
            + views.scene(self._computer_game, terminal)
        )
        with suppress(Quit):
            while (before := self._computer_game).phase is not Phase.OVER:
                after = self._ask() if before.to_act in (HUMAN, None) else self._computers_move()
                self._file.save(after)
                self._computer_game = after
                if after.moves < before.moves:
                    self._say([terminal.say("Taken back."), *views.scene(after, terminal)])
                else:
                    self._say(views.news(before, after, terminal))

    def _computers_move(self) -> ComputerGame:
        due = monotonic() + _SECONDS_A_CARD
        after = advance(self._computer_game, self._threads)
        if is_live():
            sleep(max(due - monotonic(), 0))
        return after

    def _ask(self) -> ComputerGame:
        """Take commands until one changes the game."""
        while True:
            self._say(views.turn(self._computer_game, self._terminal))
            after = self._answer()
            if after is not None:
                return after

    def _answer(self) -> ComputerGame | None:
        while True:
            try:
                prompt = views.prompt(self._computer_game, self._terminal)
                return self._obey(read_line(prompt, self._terminal))
            except WhistError as error:
                complain(error)

    def _obey(self, line: str) -> ComputerGame | None:
        computer_game, terminal = self._computer_game, self._terminal
        words = line.split(maxsplit=1)
        english = {terminal.write(word): name for name, word in views.COMMANDS.items()}
        match [english.get(word.lower(), word.lower()) for word in words[:1]] + words[1:]:
            case ["quit" | "exit"]:
                raise Quit
            case ["undo"]:
                return computer_game.undo()
            case ["help" | "?"]:
                lines = views.help_text(computer_game, terminal)
            case ["hint"]:
                lines = self._hint()
            case ["last"]:
                lines = views.last_trick(computer_game, terminal)
            case ["score"]:
                lines = views.score(computer_game, terminal)
            case ["save", *name]:
                lines = self._save("".join(name).strip("\"'"))
            case ["forget", *seat]:
                lines = self._forget(Seat.parse(seat[0]) if seat else None)
            case ["bid", number] if computer_game.legal_calls:
                return self._move(number.lower())
            case [] if computer_game.phase is Phase.HAND_OVER:
                return computer_game.next_hand()
            case _:
                return self._move(line)
        self._say(["", *lines, ""])
        return None

    def _move(self, line: str) -> ComputerGame:
        self._computer_game.check_turn()
        game = self._computer_game
        move = self._call(line) if game.legal_calls else typed_card(line, game.legal_cards)
        try:
            return human_move(self._computer_game, move)
        except WhistError as error:
            raise WhistError(phrase("{error!c}", error=error)) from None

    def _call(self, line: str) -> str:
        if not line and self._computer_game.names_trumps:
            raise NotationError(phrase("Type a suit, or help."))
        if not line:
            raise NotationError(phrase("Type a number, pass, or help."))
        return line

    def _hint(self) -> list[str]:
        computer_game, terminal = self._computer_game, self._terminal
        computer_game.check_turn()
        with Progress(phrase("Thinking")):
            if computer_game.phase is Phase.BID:
                advice = bid_advice(computer_game, self._threads)
                return bid_text(computer_game.bid_view(HUMAN), advice, terminal)
            return hint_text(
                computer_game.seat_view(HUMAN), card_advice(computer_game, self._threads), terminal
            )

    def _forget(self, seat: Seat | None) -> list[str]:
        after = self._computer_game.forget([seat] if seat else list(Seat))
        self._file.save(after)
        self._computer_game = after
        if seat:
            return [
                self._terminal.say("How {seat} played the finished hands is forgotten.", seat=seat)
            ]
        return [self._terminal.say("How everyone played the finished hands is forgotten.")]

    def _save(self, name: str) -> list[str]:
        if not name:
            self._file.save(self._computer_game)
            return [self._terminal.say("Saved in {file}.", file=printable(str(self._file.path)))]
        try:
            save_copy(Path(os.path.expanduser(name)), self._computer_game)
        except OSError as error:
            raise WhistError(phrase("Error: {cause}.", cause=cause_of(error))) from None
        except ValueError as error:
            raise WhistError(error) from None
        return [self._terminal.say("Saved a copy in {file}.", file=printable(name))]

    def _say(self, lines: list[str]) -> None:
        if lines:
            self._terminal.echo(*lines)
