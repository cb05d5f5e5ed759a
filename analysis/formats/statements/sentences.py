"""Finds the statements in a line of typed text: "Dlr: W", "Väst giv", "Nollspel, South to lead"."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from whistsolver.games import games_that
from whistsolver.language.vocabulary import SUITS
from whistsolver.notation.labels import SEAT_NAME
from whistsolver.notation.recognising import DOTTED_HAND, speaks_of_hand

from .words import LABELS, NO_TRUMPS, NOLLSPEL, SIDES, Statement, game_titles

_SUIT_NAME = "|".join(sorted(SUITS["en"] | SUITS["sv"], key=len, reverse=True))
_END = r"(?![\w'/-]|\.\S|:\S*\.)"
_SEAT = rf"(?:{SEAT_NAME})"
_SIDES = "(?:" + "|".join(SIDES.values()) + ")"
_PAIR = f"(?:{SIDES['NS']}|{SIDES['EW']})"
_STRAIN = rf"(?:{NO_TRUMPS}|{_SUIT_NAME})"
_RANK = r"(?:10|KN|[2-9AKQJTED])"
_BID = r"[1-7] ?(?:NT|[SHDCN♠♥♦♣])(?: ?XX?)?"
_MODE = rf"(?:{NOLLSPEL}|SPEL)"
# What may follow each label.
_VALUES = {
    "dealer": _SEAT,
    "leader": _SEAT,
    "lead": rf"(?:{_SUIT_NAME}) ?{_RANK}|{_RANK} ?(?:{_SUIT_NAME})|{_SEAT}",
    "mode": rf"{_MODE}|PASS",
    "trump": rf"{_STRAIN}|NONE|INGEN|-",
    "vulnerable": rf"{_SIDES}|-|0",
    "contract": rf"(?:{_BID}{_SEAT}?|{_MODE}|NT)(?: (?:BY|AV) {_SEAT})?",
    "declarer": _SEAT,
}
# Sentences that are statements wherever they stand. A group is named for its meaning.
_SURE = (
    rf"(?:DEALER|DLR|GIV|GIVARE) ?/ ?(?:VUL\w*|ZON)[ :=]+(?P<dealer>{_SEAT}) ?/ ?"
    rf"(?P<vulnerable>{_SIDES}|-)",
    rf"(?P<dealer>{_SEAT}) (?:(?:IS (?:THE )?|ÄR )?(?:DEALER|DLR|GIVARE|GIV)(?! ?[:=]| {_SEAT}\b)"
    r"|DEALS|DEALT(?! BY)|GER|GAV)",
    rf"(?P<vulnerable>{_SIDES}) (?:(?:IS |ARE )?VUL(?:N|NERABLE)?|(?:ÄR )?I ZON(?:EN)?|ZON)"
    r"(?! ?[:=])",
    r"(?P<vulnerable>LOVE ALL|GAME ALL)",
    rf"(?P<leader>{_SEAT}) (?:(?:IS )?(?:TO|ON) LEAD|(?:(?:ÄR|SITTER) )?I FÖRHAND|HAR FÖRHAND"
    r"|ÄR FÖRHAND|HAS THE LEAD|HAR UTSPEL(?:ET)?|STÅR PÅ TUR)",
    rf"(?P<trump>{_STRAIN}) (?:(?:ARE|IS|AS) TRUMPS?|(?:ÄR|SOM) TRUMF)",
    r"(?:THE DECLARER TOOK|SPELFÖRAREN TOG) (?P<result>\d\d?)",
    rf"(?P<mode>SPEL),? (?:BID BY|BY|BJUDET AV|AV) (?P<declarer>{_SEAT})",
)
# These are statements only in a clause that has nothing else, since prose has them too.
_ALONE = (
    rf"(?P<contract>{_BID} (?:BY|AV) {_SEAT})",
    rf"(?P<declarer>{_SEAT}) (?:DECLARES|ÄR SPELFÖRARE)(?: (?P<contract>\d\d?))?",
    rf"(?P<declarer>{_SEAT}) SPELAR (?P<contract>\d\d?)",
    rf"(?P<leader>{_SEAT}) (?:LEADS|(?:LEADS|PLAYS) FIRST|TO PLAY|TO MOVE|STARTS|BEGINS"
    r"|(?:SPELAR |SKA SPELA )?UT|(?:ÄR )?INNE|BÖRJAR|LEDER|FÖRHAND)",
    rf"(?P<leader>{_SEAT})'?S (?:LEAD|UTSPEL)",
    rf"(?P<declarer>{_SEAT}) (?:BIDS?|BJUDER|BJÖD) (?P<mode>SPEL)",
    rf"(?P<dealer>{_SEAT}) (?:DELAR|HAR GIVEN)",
    rf"(?P<vulnerable>{_PAIR}) GAME",
    rf"GAME (?P<vulnerable>{_PAIR})",
    rf"(?:(?:UTSPEL (?:FRÅN|AV)|LEAD (?:FROM|BY)|LED BY) |TO PLAY: ?)(?P<leader>{_SEAT})",
    rf"(?P<trump>{_STRAIN}) ?(?:TRUMPS?|TRUMF)",
    rf"(?P<dealer>{_SEAT}) ?/ ?(?P<vulnerable>{_SIDES}|-)",
    rf"(?P<mode>{_MODE})(?! ?: ?\w+(?![:\w]))",
    r"(?P<trump>NO[ -]?TRUMPS?|SANG)",
    r"(?P<solo>PLAY GOES COUNTER-CLOCKWISE|SPELET GÅR MOTSOLS)",
)
_SUPPOSING = r"\b(?:IF|UNLESS|WOULD|NOT|INSTEAD|OM|SKULLE|INTE|EJ|ISTÄLLET)\b"
_FILLER = r"\b(?:WITH|AND|IN|AT|MED|OCH|I|BOARD|DEAL|HAND|BRICKA|GIV|NO|NR|\d+)\b|[^\w♠♥♦♣]|_"
_CARDS = rf"(?:\b[NESW]: ?)?{DOTTED_HAND}[^\s.,;]{{0,20}}|[♠♥♦♣] ?[-\w]+"
_CLAUSE_END = r"[.,;|!?()\t]|  | - "
_NUMBER_COLUMN = r"\S {2,}[+-]?\d+(?:  |$)"
_WORTH_A_NOTE = (
    r"NOLL[ -]?SPEL|\b(?:DEALER|GIVARE|FÖRHAND|VULNERABLE|I ZONEN|TO LEAD|ON LEAD|SPELAR UT"
    rf"|TRUMPS ARE|ARE TRUMPS|ÄR TRUMF|TRUMF ÄR|{_SEAT} LEADS|TRUMF|VULN?|DLR)\b"
    rf"|\b(?:MIS[ÄEÈ]RE?|NULLO|GIVEN AV {_SEAT}|{_SEAT}, {_SIDES}\W*$)"
    rf"|^\W*(?:(?:PLAYED )?IN? (?=\w\w)(?:{_SUIT_NAME})|\w+ ?: ?(?=\w\w\w){_SEAT})\W*$"
    rf"|\b(?:LEADER|UTSPEL)\b.{{1,20}}\b{_SEAT}\b"
)
_LONGEST_LINE = 1000
_TAKEN = "\0"
_PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\xa0\u202f\u3000", " ")
    | dict(zip("♤♡❤♢◆♧\uff1a", "♠♥♥♦♦♣:", strict=True))
    | dict.fromkeys("\ufe0e\ufe0f\u200b\u200e\u200f\u2060\ufeff")
)


def statements_in(text: str, line: int) -> tuple[list[Statement], str]:
    """The statements, and the line with blanks in their place, so that columns are kept."""
    if not _has_word().search(text):
        return [], text
    plain = unicodedata.normalize("NFC", text).translate(_PLAIN)
    if len(plain) > _LONGEST_LINE and len(plain := plain.rstrip(" \t,;")) > _LONGEST_LINE:
        return _in_long_line(plain, line), text
    found, rest = _Line(plain, line).read()
    return found, text if rest == plain else rest


def _in_long_line(text: str, line: int) -> list[Statement]:
    """Reading it clause by clause would be slow, so its first statement is only pointed out."""
    text = " ".join(text.split())
    patterns = (re.compile(_WORTH_A_NOTE, re.I), _any_label(), *_sure_patterns())
    found = next(filter(None, (pattern.search(text) for pattern in patterns)), None)
    return [Statement(None, "", line, text[found.start() :])] if found else []


class _Line:
    """Each statement is masked as it is taken, so that no word counts twice."""

    def __init__(self, text: str, line: int) -> None:
        self._text, self._rest, self._line = text, text, line
        self._found: list[tuple[int, Statement]] = []

    def read(self) -> tuple[list[Statement], str]:
        for match in _matches(_sure_patterns(), self._rest):
            if not re.search(_SUPPOSING, self._clause(match, r"[.!?]"), re.I):
                self._take(match)
        for match in re.finditer(rf"(?i)\b({SEAT_NAME}) ?(\((?:DEALER|GIVARE|GIV)\))", self._rest):
            self._add(match, "dealer", match[1])
            self._mask(*match.span(2))
        if not re.search(_NUMBER_COLUMN, self._rest):
            self._take_clauses()
        self._take_other_labels()
        is_heading = len(re.findall(r"\S(?: {2,}|\t)\w", self._text)) > 1
        if not is_heading and re.search(_WORTH_A_NOTE, self._rest, re.I):
            self._found.append((0, Statement(None, "", self._line, self._text)))
        rest = self._rest.replace(_TAKEN, " ")
        is_spent = _TAKEN in self._rest and not re.search(r"[\w♠♥♦♣]| - |-$", rest)
        found = sorted(self._found, key=lambda each: each[0])
        return [statement for _, statement in found], "" if is_spent else rest

    def _take_clauses(self) -> None:
        """A clause may have several, as in "Nollspel and South leads"."""
        matches = list(_matches(_alone_patterns(), self._rest))
        before = self._rest
        for match in matches:
            self._mask(*match.span())
        fitting = [match for match in matches if self._is_alone(match)]
        self._rest = before
        for match in fitting:
            self._take(match)

    def _is_alone(self, match: re.Match[str]) -> bool:
        around = self._clause(match, _CLAUSE_END)
        if match.groupdict().get("contract"):
            around += self._rest[: match.start()]  # Not that of "Par is 420, 4H by North".
        is_supposed = re.search(_SUPPOSING, self._clause(match, r"[.!?]"), re.I)
        return not (is_supposed or re.sub(_FILLER, "", around, flags=re.I))

    def _take_other_labels(self) -> None:
        """A label whose value has no pattern. One before cards is the name of a hand."""
        for match in _any_label().finditer(self._rest):
            meaning, value = str(match.lastgroup), match[str(match.lastgroup)].strip(' "*')
            is_hand = speaks_of_hand(match.string[match.start(meaning) :][:60])
            if not value or (is_hand and meaning not in ("played", "table")):
                continue
            self._add(match, meaning, value)
            self._mask(*match.span())

    def _clause(self, match: re.Match[str], end: str) -> str:
        before, after = self._rest[: match.start()], self._rest[match.end() :]
        before, after = (re.sub(_CARDS, ".", part) for part in (before[-200:], after[:200]))
        return f"{re.split(end, before)[-1]} {re.split(end, after)[0]}"

    def _take(self, match: re.Match[str]) -> None:
        for meaning, value in match.groupdict().items():
            if meaning == "solo":
                self._add(match, "game", games_that(lambda game: game.is_solo)[0])
            elif value:
                self._add(match, meaning, value)
        if re.fullmatch(rf"(?i){_BID} \w+ \w+", match[0]):
            self._add(match, "game", games_that(lambda game: game.has_dummy)[0])
        self._mask(*match.span())

    def _add(self, match: re.Match[str], meaning: str, value: str) -> None:
        self._found.append((match.start(), Statement(meaning, value, self._line, match[0])))

    def _mask(self, start: int, end: int) -> None:
        taken = re.sub(r"[^\t]", _TAKEN, self._rest[start:end])
        self._rest = self._rest[:start] + taken + self._rest[end:]


def _matches(patterns: tuple[re.Pattern[str], ...], text: str) -> Iterator[re.Match[str]]:
    """From the left, and the longest of those that start together. None overlap."""
    every = (match for pattern in patterns for match in pattern.finditer(text))
    reached = 0
    for match in sorted(every, key=lambda match: (match.start(), -match.end())):
        if match.start() >= reached:
            reached = match.end()
            yield match


def _label(meaning: str) -> str:
    labels = sorted(LABELS[meaning].split(), key=len, reverse=True)
    return "(?:" + "|".join(label.replace("_", "[ _]?") for label in labels) + ")"


def _compiled(*patterns: str) -> tuple[re.Pattern[str], ...]:
    return tuple(re.compile(rf"(?<![\w'/-])(?:{each}){_END}", re.I) for each in patterns)


@cache
def _sure_patterns() -> tuple[re.Pattern[str], ...]:
    """Without a colon, a wide gap may be that of a table's headings, which have more cells."""
    ends_line = r"(?=[^\t,;]{1,20}?[\s,;\"]*$)(?!\S+\s+" + rf"(?:{_SEAT}|{_STRAIN})\b)"
    gap = (
        r"(?:[.*\"]{0,3}[ \t]{0,9}[:=][*\"]{0,2}[ \t,;]{0,20}[*\"]{0,2}|\.? (?:- |IS |ARE |ÄR )?"
        rf"|\"?[ \t,;]{{1,20}}\"?{ends_line})"
    )
    labels = {meaning: _label(meaning) for meaning in _VALUES}
    labels["dealer"] = f"(?:{labels['dealer']}|GIV)"
    # "The lead is ♠4" is prose, and may be about any trick.
    gaps = {"lead": r"(?:\**\s{0,9}[:=]\**\s{0,20}| (?=\S+(?: \S+)?\s*$))"}
    labelled = (
        rf"{labels[meaning]}{gaps.get(meaning, gap)}(?P<{meaning}>{value})(?! ?:)"
        for meaning, value in _VALUES.items()
    )
    return _compiled(*labelled, *_SURE)


@cache
def _alone_patterns() -> tuple[re.Pattern[str], ...]:
    titles = "|".join(game_titles())
    return _compiled(rf"(?P<game>{titles})(?: \((?P<rules>[\w= -]*=[\w-]+)\))?", *_ALONE)


@cache
def _any_label() -> re.Pattern[str]:
    words = r"(?:(?!  )[^\t,;|\0.]){1,60}"
    values = dict.fromkeys(LABELS, words) | dict.fromkeys(("played", "rules"), r"[^\0]+")
    values["game"] = rf"[^\W\d_]{{4}}{words}?(?![^\t,;|\0.])|{_MODE}"
    labelled = (
        rf"{_label(meaning)}\** ?[:=]\** *(?P<{meaning}>{value})"
        for meaning, value in values.items()
        if meaning != "number"
    )
    on_table = r"(?:ON THE TABLE|PÅ BORDET): (?P<table>.+)"
    return re.compile(r"(?<!\w)(?:" + "|".join([*labelled, on_table]) + ")", re.I)


@cache
def _has_word() -> re.Pattern[str]:
    """Most lines are cards, and need not meet the patterns, which are slow to compile."""
    return re.compile(r"(?i)/|[^\W\d_]{0,2}[bfgilmopuvyzäåö]\w|\w[bfgilmopuvyzäåö]|\bDECL")
