"""One reason for a piece of advice: a sentence, and the facts that it states."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from whistsolver.language import Message, Reader


@dataclass(frozen=True, slots=True)
class Reason:
    """`facts` has what `text` says, as data. Which facts there are depends on the `kind`."""

    kind: str
    text: Message
    facts: Mapping[str, object] = field(default_factory=dict, hash=False)

    def in_words(self, reader: Reader, form: str = "") -> str:
        return reader.write(self.text)

    def __str__(self) -> str:
        return str(self.text)
