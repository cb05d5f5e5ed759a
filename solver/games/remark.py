"""What the table announces about a result."""

from __future__ import annotations

from whistsolver.language import Message, Reader, phrase
from whistsolver.seats import Side


class Remark(str):
    """The words in English, with their parts."""

    kind: str
    number: int | None
    side: Side | None
    _message: Message | str

    def __new__(
        cls,
        text: Message | str,
        kind: str = "",
        number: int | None = None,
        side: Side | None = None,
    ) -> Remark:
        remark = super().__new__(cls, text)
        remark.kind, remark.number, remark.side = kind or str(text), number, side
        remark._message = text
        return remark

    def in_words(self, reader: Reader, form: str = "") -> str:
        return reader.write(self._message)


def against_the_bid(over: int) -> Remark:
    """For a declarer who took that many tricks more than were bid."""
    if over < 0:
        return Remark(phrase("down {tricks}", tricks=-over), "down", -over)
    if over:
        return Remark(phrase("made +{tricks}", tricks=over), "made", over)
    return Remark(phrase("made"))
