"""House rules as text: "game-to=7 spel-lead=bidders-right"."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import reduce

from whistsolver.errors import NotationError, quoted
from whistsolver.language import any_of, phrase

MOST_POINTS = 9999
YES_OR_NO = {"yes": True, "no": False}


@dataclass(frozen=True)
class HouseRule:
    """A rule on which tables differ. Without `choices`, it is a number of points.

    A rule `of_board` changes from one board to the next, and a record has a tag for it.
    """

    name: str
    meaning: str
    choices: Mapping[str, object] | None = None
    synonyms: Mapping[str, str] = field(default_factory=dict)
    of_board: bool = False

    @property
    def field(self) -> str:
        """The attribute of the game that holds its value."""
        return self.name.replace("-", "_")

    def parse(self, text: str) -> object:
        word = text.strip().lower().replace("'", "")
        word = self.synonyms.get(word, word)
        if self.choices is None:
            if re.fullmatch(r"[0-9]{1,9}", word) and 1 <= int(word) <= MOST_POINTS:
                return int(word)
            allowed: object = phrase("a number from 1 to {most}", most=MOST_POINTS)
        elif word in self.choices:
            return self.choices[word]
        else:
            words: list[object] = [*self.choices]
            allowed = reduce(lambda rest, last: any_of([rest, last]), words)
        subject = self.name if self.of_board else phrase("The house rule {name}", name=self.name)
        raise NotationError(
            phrase(
                "{rule!c} is {allowed}, not {text}.",
                rule=subject,
                allowed=allowed,
                text=quoted(text),
            )
        )

    @property
    def is_switch(self) -> bool:
        return self.choices is not None and self.choices.keys() == YES_OR_NO.keys()

    def word(self, value: object) -> str:
        words = {choice: word for word, choice in (self.choices or {}).items()}
        return words.get(value, str(value))

    def write(self, value: object) -> str:
        return f"{self.name}={self.word(value)}"


GAME_TO = HouseRule("game-to", "the points that win a game.")


def settings(text: str, presets: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Each rule's name and value, in order. A name alone means yes, unless it is a preset."""
    joined = "=".join(part.strip() for part in text.lower().split("="))
    for word in joined.replace(",", " ").replace(";", " ").split():
        if word in presets:
            yield from settings(presets[word], {})
        else:
            name, equals, value = word.partition("=")
            yield name, value if equals else "yes"
