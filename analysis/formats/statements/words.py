"""The labels of statements, the same for a line, a column, a JSON key and a PBN tag."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple
from unicodedata import normalize

from whistsolver import Card, Mode, NotationError, Seat, Suit
from whistsolver.analysis.formats.bridge import Stated
from whistsolver.cards import parse_played
from whistsolver.errors import quoted
from whistsolver.games import GAMES, Game, game_named
from whistsolver.language import Message, Reader, phrase
from whistsolver.language.vocabulary import LANGUAGES, SEATS
from whistsolver.notation.typed_text import tidy
from whistsolver.position import parse_trump


class Statement(NamedTuple):
    """`value` is as written, and `text` is what a note quotes. No `meaning`: not understood."""

    meaning: str | None
    value: str
    line: int
    text: str


# An underscore is where a space may stand.
LABELS = {
    "number": "BOARD BOARD_NO BOARD_NR BOARD_NUMBER BRICKA BRICKA_NR BRICKNR BRICKNUMMER",
    "dealer": "DEALER DLR DEALT_BY GIVARE",
    "leader": "LEADER OPENING_LEADER ON_LEAD TO_LEAD UTSPELARE FÖRHAND FORHAND",
    "lead": "LEAD OPENING_LEAD FIRST_LEAD UTSPEL",
    "mode": "MODE GAME_MODE SPELFORM SPELSÄTT SPELTYP LÄGE",
    "trump": "TRUMP TRUMPS TRUMP_SUIT STRAIN DENOMINATION TRUMF TRUMFFÄRG KOZ",
    "vulnerable": "VUL VULN VULNERABLE VULNERABILITY ZON ZONER",
    "contract": "CONTRACT KONTRAKT",
    "bidding": "BIDS BIDDING BUD BUDEN BUDGIVNING",
    "declarer": "DECLARER BIDDER SPELFÖRARE BUDGIVARE",
    "game": "GAME SPEL",
    "rules": "RULES HOUSE_RULES REGLER HUSREGLER",
    "played": "PLAYED SPELAT",
}
_MEANINGS = {
    label.replace("_", ""): meaning for meaning, all_ in LABELS.items() for label in all_.split()
}
_TELLING = (
    r"\b(?:DEALER|GIVARE|LEADS?|\w*LEADER|UTSPEL\w*|FÖRHAND\w*|MODE|SPELFORM\w*|TRUMPS?|TRUMF\w*"
    r"|VUL|VULN\w*|ZON|ZONEN)\b|NOLL ?SPEL ?$"
)
NO_TRUMPS = r"NO[ -]?TRUMPS?|NT|SANG|UTAN TRUMF|INGEN TRUMF"
NOLLSPEL = r"NOLL[ -]?SPEL|NOLL"
SIDES = {
    "None": r"NONE|NIL|LOVE(?: ALL)?|NOBODY|NO ONE|NEITHER(?: SIDE)?|INGEN|INGA",
    "All": r"ALL|BOTH(?: SIDES)?|GAME ALL|ALLA|BÅDA",
    "NS": r"N ?[-/&+]? ?S|NORTH ?[-/& ] ?SOUTH|NORD ?[-/& ] ?SYD",
    "EW": r"[EÖO] ?[-/&+]? ?[WV]|EAST ?[-/& ] ?WEST|[ÖO]ST ?[-/& ] ?V[ÄA]ST",
}
_UNKNOWN = ("", "?", "-")


@lru_cache(maxsize=1024)
def label_meaning(label: str) -> str | None:
    return _MEANINGS.get(re.sub(r"[\W_]", "", tidy(label[:40])))


def looks_like_label(label: str) -> bool:
    """Whether a heading that has no meaning still has a word such as "lead" in it."""
    words = re.sub(r"[\W_]+", " ", tidy(label[:40]))
    return label_meaning(label) is None and bool(re.search(_TELLING, words))


def labelled(label: str, value: str, line: int) -> Statement:
    return Statement(label_meaning(label), value, line, f"{label}: {value}")


def quotation(statement: Statement) -> str:
    return quoted(" ".join(statement.text[:200].split()), 60)


def not_understood(statement: Statement, cause: object = None) -> Message:
    note = phrase(
        "{text}, on line {line}, is not understood, so it is not used.",
        text=quotation(statement),
        line=statement.line,
    )
    return phrase("{note} {cause}", note=note, cause=cause) if cause else note


def facts_of(statement: Statement, lang: str | None = None) -> dict[str, Any]:
    """What it says, by meaning. "Contract: Nollspel" says a mode. Raises WhistError."""
    meaning, text = str(statement.meaning), " ".join(normalize("NFKC", statement.value).split())
    text = text if meaning == "number" else text.rstrip(".!")
    if text in _UNKNOWN and (meaning, text) != ("vulnerable", "-"):
        return {}
    if meaning == "played":
        return {meaning: parse_played(text, lang)}
    if meaning in ("lead", "leader"):
        return _lead(meaning, text, lang)
    if meaning in ("contract", "game") and re.fullmatch(f"SPEL|{NOLLSPEL}", tidy(text)):
        meaning = "mode"
    if meaning == "contract":
        return _contract(text)
    return {meaning: _PARSERS.get(meaning, str)(text)}


def _lead(meaning: str, text: str, lang: str | None) -> dict[str, Any]:
    if meaning == "leader" or tidy(text) in SEATS:
        return {"leader": Seat.parse(text)}
    return {"lead": Card.parse(text, lang)}


def _contract(text: str) -> dict[str, Any]:
    name, *by = re.split(r"(?i) (?:by|av) ", text, maxsplit=1)
    facts: dict[str, Any] = {"declarer": Seat.parse(by[0])} if by else {}
    if re.fullmatch(r"(?i)spel(?: bid)?", name):
        return facts | {"mode": Mode.SPEL}
    # Batak's bids go up to 13, and its trumps are named apart.
    if re.fullmatch(r"[0-9]{1,2}|(?:[89]|1[0-3])[SHDC]", name):
        return facts | {"contract": name}
    stated = Stated.parse(tidy(name))
    facts |= {"declarer": stated.declarer} if stated.declarer and not by else {}
    return facts | ({"contract": stated.name} if stated.name else {"trump": stated.trump})


def _mode(text: str) -> Mode:
    return Mode.NOLLSPEL if re.fullmatch(NOLLSPEL, tidy(text)) else Mode.parse(text)


def _trump(text: str) -> Suit | None:
    return None if re.fullmatch(f"{NO_TRUMPS}|NO|INGEN|NEJ", tidy(text)) else parse_trump(text)


def _vulnerable(text: str) -> str:
    """As PBN spells it."""
    for who, pattern in SIDES.items():
        if re.fullmatch(pattern, "NONE" if text in ("-", "0") else tidy(text)):
            return who
    raise NotationError(
        phrase("{text} is not a vulnerability. Use None, NS, EW or All.", text=quoted(text))
    )


def game_titles() -> dict[str, str]:
    """Each game's name, by its title in each language."""
    readers = [Reader(language) for language in LANGUAGES]
    return {tidy(each.write(game())): name for name, game in GAMES.items() for each in readers}


def _game(text: str) -> Game:
    return game_named(text if text in GAMES else game_titles().get(tidy(text), text))


_PARSERS: dict[str, Callable[[str], object]] = {
    "number": lambda text: text.removesuffix(".0"),
    "dealer": Seat.parse,
    "declarer": Seat.parse,
    "mode": _mode,
    "trump": _trump,
    "vulnerable": _vulnerable,
    "game": _game,
}
