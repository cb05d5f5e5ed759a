"""The options that name the game, its house rules and the contract."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import wraps
from typing import Any

import click
from click.core import ParameterSource

from whistsolver.analysis.solving.setup import GAMES_OF, HOUSE_RULES, Setup, is_house_rule
from whistsolver.cli.terminal.screen import current_language
from whistsolver.games import DEFAULT_GAME, GAME_NAMES, GAMES, game_named, games_that
from whistsolver.games.bids import bid_words
from whistsolver.games.house_rules import HouseRule
from whistsolver.language import any_of, phrase, sentence_case

from . import common as options
from .usage import usage_error

__all__ = ["CONTRACT_OPTIONS", "GAMES_WITH_PLAYERS", "GameCommand", "Setup", "game_options"]

CONTRACT_OPTIONS = ("bids", "mode", "bidder", "contract", "turn-up", "trump")
GAMES_WITH_PLAYERS = tuple(name for name in GAME_NAMES if game_named(name).has_players)
_RECORDS = "the record's, else "


class GameCommand(click.Command):
    """A command whose help lists only the game options that it can use, house rules apart.

    The options that it `refuses`, and those of other games than its `games`, are still read, so
    that whoever tries one is told why it cannot apply.
    """

    def __init__(
        self,
        *arguments: Any,
        games: Collection[str] = GAME_NAMES,
        refuses: Collection[str] = (),
        **settings: Any,
    ) -> None:
        super().__init__(*arguments, **settings)
        reads_records = any(parameter.name == "source" for parameter in self.params)
        for option in self.params:
            if isinstance(option, click.Option):
                name = option.opts[0].lstrip("-")
                option.hidden = name in refuses or not {*GAMES_OF.get(name, games)} & {*games}
                if name == "game":
                    option.help = f"One of {', '.join(games)}.  [default: {_RECORDS}{DEFAULT_GAME}]"
                if option.help and not reads_records:
                    option.help = option.help.replace(_RECORDS, "")

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {"Options": [], "House rules": []}
        for option in self.get_params(ctx):
            if isinstance(option, click.Option) and (row := option.get_help_record(ctx)):
                is_rule = option.name == "rules" or is_house_rule(option.opts[0].lstrip("-"))
                text = row[1].removeprefix("House rule: ")
                rows = sections["House rules" if is_rule else "Options"]
                rows.append((row[0], sentence_case(text) if is_rule else text))
        for title, rows in sections.items():
            with formatter.section(title):
                formatter.write_dl(rows)


def game_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options to a command, which gets them as one argument, `setup`."""

    @wraps(command)
    def with_setup(*arguments: Any, **given: Any) -> None:
        source_of = click.get_current_context().get_parameter_source
        typed = frozenset(
            key.replace("_", "-") for key in given if source_of(key) is ParameterSource.COMMANDLINE
        )
        bids, turn_up = given.pop("bids"), given.pop("turn_up")
        if bids and turn_up:
            raise usage_error(phrase("Give --bids or --turn-up, not both."))
        rules = [given.pop("rules")]
        for rule in HOUSE_RULES.values():
            if (value := given.pop(rule.field)) is not None:
                rules.append(rule.write(value))
        name = given.pop("game")
        if turn_up and not game_named(name or DEFAULT_GAME).has_turn_up:
            names = any_of(games_that(lambda game: game.has_turn_up))
            raise usage_error(phrase("--turn-up goes with --game {names}.", names=names))
        no_trumps = "trump" in typed and given["trump"] is None
        setup = Setup(
            name,
            " ".join(rules),
            (turn_up,) if turn_up else tuple(bid_words(bids)),
            mode=given.pop("mode"),
            bidder=given.pop("bidder"),
            trump=given.pop("trump"),
            contract_name=given.pop("contract"),
            no_trumps=no_trumps,
            typed=typed,
            lang=current_language(),
        )
        if name is not None:
            # A wrong rule is one mistake, and not one for each board of a file.
            setup.game()
        command(*arguments, setup=setup, **given)

    return options.together(*_OPTIONS, *map(_house_rule_option, HOUSE_RULES.values()))(with_setup)


def _house_rule_option(rule: HouseRule) -> options.Decorator:
    usual = {name: rule.word(getattr(GAMES[name], rule.field)) for name in GAMES_OF[rule.name]}
    defaults = ", ".join(f"{word} in {name}" for name, word in usual.items())
    text = f"House rule: {rule.meaning}  [default: {defaults}]"
    if rule.of_board:
        ((name, word),) = usual.items()
        text = f"In {GAMES[name].title}, {rule.meaning}  [default: {_RECORDS}{word}]"
    if rule.is_switch:
        return click.option(f"--{rule.name}/--no-{rule.name}", default=None, help=text)
    metavar = "|".join(rule.choices) if rule.choices else "N"
    return click.option(
        f"--{rule.name}", type=options.Parsed(rule.name, rule.parse), metavar=metavar, help=text
    )


_OPTIONS = (
    click.option("--game", type=click.Choice(GAME_NAMES, case_sensitive=False), metavar="GAME"),
    click.option(
        "--bids",
        default="",
        metavar="BIDS",
        help='The cards shown, from the dealer\'s left, or their colours: "C2 H7" or "black red". '
        'In bridge the auction: "1S Pass 4S AP". In Batak, with trumps last: "5 pass pass pass S".',
    ),
    click.option("--mode", type=options.MODE, help="spel (take many tricks) or nollspel (few)."),
    click.option(
        "--bidder",
        "--declarer",
        "bidder",
        type=options.SEAT,
        help="Who bid spel or won the auction, in place of --bids.",
    ),
    click.option(
        "--contract",
        metavar="CONTRACT",
        help="With --declarer: such as 3NT or 4HX in bridge, or 7S in Batak.",
    ),
    click.option("--turn-up", type=options.CARD, help="The dealer's last card, in classic whist."),
    click.option("--trump", type=options.TRUMP, help="S, H, D, C or NT, if nothing else says."),
    click.option(
        "--rules",
        default="",
        metavar="TEXT",
        help='House rules as a record has them: "game-to=7 defeat-rate=1".',
    ),
)
